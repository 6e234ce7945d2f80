// The buttons on the cards and under the board.
import { all, byId, isVisible, placeOf, within } from "../dom.js";
import { Guard, pressOf } from "./presses.js";

const ANSWERS = "#asking [data-request]";
const TIME_TO_READ = 800; // milliseconds for which a question is on show before a press can answer it

/**
 * @param {import("./aiming.js").Aiming} aiming
 * @param {import("./ruler.js").Ruler} ruler
 * @param {(request: unknown) => void} request sends something that is asked of the table
 */
export function listenToControls(aiming, ruler, request) {
  const { hand, viewport } = aiming;
  const question = guardAnswers();

  document.addEventListener("click", async (event) => {
    const press = pressOf(event);
    const row = within(event, ".roster [data-piece]");
    if (row && !press.repeat) aiming.touch(row, press);
    const button = within(event, "button");
    if (!button || (button.matches(ANSWERS) && !question.allows(press))) return;
    const { gesture, choice, zoom } = button.dataset;
    if (button.id === "confirm") hand.confirm(press);
    else if (button.id === "ruler-button") ruler.toggle();
    else if (zoom) viewport.zoomBy(Number(zoom), all(".piece.picked").map(placeOf)[0]);
    else if (gesture && "seeded" in button.dataset) await hand.hold(seeded(JSON.parse(gesture)));
    else if (gesture) await hand.hold(JSON.parse(gesture));
    else if (choice) await hand.choose(choice, button.getAttribute("value") ?? "");
    else if ("cancel" in button.dataset) hand.cancel();
    else if ("hint" in button.dataset) await hand.hint();
    else if (button.dataset.request) request(JSON.parse(button.dataset.request));
    // A button pressed by keyboard may have gone with its card, and focus must not be lost with it.
    if (event.detail === 0 && !isVisible(button)) ["#confirm", "#board"].flatMap(all)[0].focus();
  });
}

/** A tap that was on its way to one question must not answer the next. */
function guardAnswers() {
  const guard = new Guard(ANSWERS, TIME_TO_READ);
  let shown = { question: "", since: 0 };
  const look = () => {
    const question = JSON.stringify(all(ANSWERS).map((button) => button.dataset.request));
    if (question !== shown.question) shown = { question, since: performance.now() };
    guard.shownSince(shown.since);
  };
  new MutationObserver(look).observe(byId("asking"), { subtree: true, childList: true, attributes: true });
  look();
  return guard;
}

/**
 * The rules have no randomness of their own, so a private shuffle gets its seed here.
 * @param {import("./hand.js").Gesture} gesture
 */
function seeded(gesture) {
  const seed = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { ...gesture, choices: { ...gesture.choices, seed } };
}
