// The buttons on the cards, and the keyboard.
import { all, within } from "./dom.js";

/**
 * @param {import("./aiming.js").Aiming} aiming
 * @param {() => void} resign
 */
export function listenToControls(aiming, resign) {
  const { hand } = aiming;

  document.addEventListener("click", (event) => {
    const row = within(event, ".roster [data-piece]");
    if (row) aiming.touch(row);
    const button = within(event, "button");
    if (!button) return;
    const { gesture, choice } = button.dataset;
    if (button.id === "confirm") hand.confirm();
    else if (gesture) hand.hold(JSON.parse(gesture));
    else if (choice) hand.choose(choice, button.getAttribute("value") ?? "");
    else if ("cancel" in button.dataset) hand.cancel();
    else if ("hint" in button.dataset) hand.hint();
    else if ("resign" in button.dataset) resign();
  });

  document.addEventListener("keydown", async (event) => {
    if (within(event, "dialog, input")) return;
    if (event.key === "Escape") hand.cancel();
    const element = within(event, ".piece, .hotspot");
    if (!element || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    await aiming.touch(element);
    // Focus follows the choice: on to the confirming button, to where the piece can go, or to the next piece.
    ["#confirm", ".hotspot", ".piece.picked", ".piece.ready"].flatMap(all)[0]?.focus();
  });
}
