"""Whether everyone can use the page that a person is looking at."""

from functools import cache
from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
_VIOLATIONS = """async (rules) => {
  const found = await axe.run({ resultTypes: ["violations"], ...(rules && { runOnly: rules }) });
  return found.violations
    .filter((one) => ["serious", "critical"].includes(one.impact))
    .map((one) => `${one.id}: ${one.nodes.map((node) => node.target).slice(0, 4).join(" | ")}`);
}"""
# A link inside a sentence is as tall as its line, and a tap on the board snaps to what is within 22 px.
_SMALL_TARGETS = """() => [...document.querySelectorAll("a[href], button, input, select, summary")]
  .filter((one) => one.checkVisibility() && !one.closest("#lines, .swagger-ui"))
  .filter((one) => getComputedStyle(one).display !== "inline" || !one.closest("p, li, td"))
  .map((one) => [one, (one.closest("label") ?? one).getBoundingClientRect()])
  .filter(([, box]) => Math.min(box.width, box.height) < 43.5)
  .map(([one, box]) => `${box.width | 0} by ${box.height | 0}: ${one.outerHTML.slice(0, 90)}`)"""
_SIDEWAYS = """() => [...document.querySelectorAll("html, dialog[open], .sheet, #seats, #luck")]
  .filter((one) => one.scrollWidth > one.clientWidth + 1 && getComputedStyle(one).overflowX !== "visible"
    || one === document.documentElement && one.scrollWidth > one.clientWidth)
  .map((one) => `scrolls sideways: ${one.id || one.className || one.tagName}`)"""

# Words that are cut off, or that stick out of their button. A name may be cut, and the log fades out.
_CLIPPED = """() => {
  const found = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    const holder = text.parentElement, range = document.createRange();
    if (!holder.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    if (!text.data.trim() || holder.closest("svg, bdi, option, textarea, .unseen, #lines")) continue;
    range.selectNode(text);
    const words = range.getBoundingClientRect();
    for (let box = holder; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box), edge = box.getBoundingClientRect();
      if (edge.width < 2 || /auto|scroll/.test(overflowX + overflowY)) break;
      const bounds = overflowX !== "visible" || box.matches("button, .button, body");
      const over = Math.max(edge.left - words.left, words.right - edge.right, words.bottom - edge.bottom - 5);
      if (bounds && over > 1.5 && found.push(`${over | 0} px of ${text.data.trim()}`)) break;
    }
  }
  return found;
}"""


def check_nothing_is_clipped(person, name):
    person.page.evaluate("document.fonts.ready")
    found = person.page.evaluate(_SIDEWAYS) + person.page.evaluate(_CLIPPED)
    person.screenshot(f"clipping-{name}")
    person.faults += [f"{name}: {fault}" for fault in found]


@cache
def _axe():
    if not AXE.exists():
        pytest.skip("axe-core is not installed; run `npm install`")
    return AXE.read_text(encoding="utf-8")


def audit(person, name):
    """Adds what it finds to the person's faults, so that one run lists them all."""
    page = person.page
    page.evaluate("document.fonts.ready")
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    found = page.evaluate(_SIDEWAYS) + (page.evaluate(_SMALL_TARGETS) if person.touch else [])
    for scheme, rules in (("dark", ["color-contrast", "link-in-text-block"]), ("light", None)):
        page.emulate_media(color_scheme=scheme)
        found += [f"{scheme} {one}" for one in page.evaluate(_VIOLATIONS, rules)]
        person.screenshot(f"audit-{'phone' if person.touch else 'desktop'}-{name}-{scheme}")
    person.faults += [f"{name}: {fault}" for fault in found]
