// The play-by-play and the chat, which are tabs beside the board and a drawer on a small screen.

import { all, byId, isVisible, within } from "../dom.js";
import "./sheet.js";

const [sheet] = all(".sheet");
const tabs = all('#panels [role="tab"]');

/**
 * @param {string} panel its id
 * @param {boolean} open whether the drawer is
 */
function show(panel, open) {
  sheet.classList.toggle("open", open);
  for (const tab of tabs) {
    const chosen = tab.dataset.panel === panel;
    tab.setAttribute("aria-selected", String(chosen));
    tab.tabIndex = chosen ? 0 : -1;
    byId(tab.dataset.panel ?? "").hidden = !chosen;
  }
  for (const opener of all(".bar [data-panel]")) {
    opener.setAttribute("aria-expanded", String(open && opener.dataset.panel === panel));
  }
}

/** Shuts the drawer, if this screen has one. */
export function closeDrawer() {
  const [opener] = all('.bar [data-panel][aria-expanded="true"]').filter(isVisible);
  if (!opener) return;
  if (byId("panels").contains(document.activeElement)) opener.focus();
  show("log", false);
}

document.addEventListener("click", (event) => {
  const button = within(event, "[data-panel]");
  if (within(event, "#close-panels") || button?.getAttribute("aria-expanded") === "true")
    return closeDrawer();
  if (!button) return;
  show(button.dataset.panel ?? "", true);
  byId(`${button.dataset.panel}-tab`).focus();
});

// The drawer's keys are its own: Escape must not also put down the figure in hand.
byId("panels").addEventListener("keydown", (event) => {
  const tab = within(event, '[role="tab"]');
  if (event.key === "Escape" && isVisible(byId("close-panels"))) closeDrawer();
  else if (tab && ["ArrowLeft", "ArrowRight"].includes(event.key)) {
    const [other] = tabs.filter((one) => one !== tab);
    show(other.dataset.panel ?? "", true);
    other.focus();
  } else return;
  event.stopPropagation();
});
