// The buttons on the cards and under the board.
import { all, placeOf, within } from "./dom.js";

/**
 * @param {import("./aiming.js").Aiming} aiming
 * @param {import("./ruler.js").Ruler} ruler
 * @param {(request: unknown) => void} request sends something that is asked of the table
 */
export function listenToControls(aiming, ruler, request) {
  const { hand, viewport } = aiming;

  document.addEventListener("click", async (event) => {
    const row = within(event, ".roster [data-piece]");
    if (row) aiming.touch(row);
    const button = within(event, "button");
    if (!button) return;
    const { gesture, choice, zoom } = button.dataset;
    if (button.id === "confirm") await hand.confirm();
    else if (button.id === "ruler-button") ruler.toggle();
    else if (zoom) viewport.zoomBy(Number(zoom), all(".piece.picked").map(placeOf)[0]);
    else if (gesture && "seeded" in button.dataset) await hand.hold(seeded(JSON.parse(gesture)));
    else if (gesture) await hand.hold(JSON.parse(gesture));
    else if (choice) await hand.choose(choice, button.getAttribute("value") ?? "");
    else if ("cancel" in button.dataset) hand.cancel();
    else if ("hint" in button.dataset) await hand.hint();
    else if (button.dataset.request) request(JSON.parse(button.dataset.request));
    // A button pressed by keyboard may have gone with its card, and focus must not be lost with it.
    if (event.detail === 0 && !button.checkVisibility()) ["#confirm", "#board"].flatMap(all)[0].focus();
  });
}

/**
 * The rules have no randomness of their own, so a private shuffle gets its seed here.
 * @param {import("./hand.js").Gesture} gesture
 */
function seeded(gesture) {
  const seed = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { ...gesture, choices: { ...gesture.choices, seed } };
}
