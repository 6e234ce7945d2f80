"""Our SVG as a PNG. resvg knows no CSS variables, so each seat first gets its own copy of what it paints."""

import copy
import re
from collections.abc import Mapping
from functools import cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import regex
import resvg_py

from app.paths import STATIC

# The second has Japanese, Greek and Cyrillic.
FONTS = ["young-serif-ttf/YoungSerif_400Regular.ttf", "m-plus-rounded/MPLUSRounded1c_500Medium.ttf"]
_JAPANESE = regex.compile(r"[\p{Hiragana}\p{Katakana}\p{Han}]")
_SVG = "{http://www.w3.org/2000/svg}"
_VARIABLE = re.compile(r"var\((--[\w-]+)(?:, ([^()]*))?\)")


def png_of(svg: str) -> bytes:
    root = ElementTree.fromstring(re.sub("[\ufffe\uffff]", "", svg))  # a name may hold what XML may not
    _Painter(root).paint()
    text = ElementTree.tostring(root, encoding="unicode")
    fonts = [str(STATIC / "vendor" / font) for font in FONTS]
    # The system's fonts are for the letters that ours lack.
    return resvg_py.svg_to_bytes(svg_string=text, font_files=fonts, font_family="Young Serif")


class _Painter:
    def __init__(self, root: Element) -> None:
        self._root, self._copies = root, dict[str, Element]()
        self._drawings = {
            one.get("id", ""): copy.deepcopy(one) for one in root.iterfind(f"{_SVG}defs//*[@id]")
        }
        self._classes = _variables_by_class()

    def paint(self) -> None:
        self._paint(self._root, ())
        ElementTree.SubElement(self._root, f"{_SVG}defs").extend(self._copies.values())

    def _paint(self, element: Element, classes: tuple[str, ...]) -> None:
        """`classes` are those that set variables, outermost first."""
        own = [name for name in element.get("class", "").split() if name in self._classes]
        classes = (*(name for name in classes if name not in own), *own)
        values = {name: value for one in classes for name, value in self._classes[one].items()}
        if "painted" in element.get("class", "").split():
            element.set("color", "var(--seat, #8f7e60)")
        if "token" in element.get("class", "").split():
            element.set("color", "var(--seat-ink)")
        if _JAPANESE.search(element.text or ""):  # or whichever of the system's has it would come first
            element.set("font-family", "'Rounded Mplus 1c'")
        for name, text in element.attrib.items():
            element.set(name, _filled(text, values))
        if classes and (drawing := element.get("href", "")[1:]) in self._drawings:
            element.set("href", f"#{self._copy(drawing, classes)}")
        for child in element:
            self._paint(child, classes)

    def _copy(self, drawing: str, classes: tuple[str, ...]) -> str:
        name = "--".join((drawing, *classes))
        if name not in self._copies:
            self._copies[name] = made = copy.deepcopy(self._drawings[drawing])
            for element in made.iter():
                element.attrib.pop("id", None)
            made.set("id", name)
            self._paint(made, classes)
        return name


def _filled(text: str, values: Mapping[str, str]) -> str:
    while _VARIABLE.search(text):  # from the inside out
        text = _VARIABLE.sub(lambda found: values.get(found[1], found[2] or "currentColor"), text)
    return text


@cache
def _variables_by_class() -> dict[str, dict[str, str]]:
    """From the pages' own style sheets."""
    css = "".join((STATIC / "css" / name).read_text(encoding="utf-8") for name in ("theme.css", "board.css"))
    cream = re.findall(r"--cream: (.*);", css)[0]
    return {
        name: {
            variable: _filled(value, {"--cream": cream})
            for variable, value in re.findall(r"(--[\w-]+): (.*);", body)
        }
        for name, body in re.findall(r"^\.(seat-\d|dark) \{([^}]*)\}", css, re.MULTILINE)
    }
