// A form that is sent twice does its work once. The server tells a repeat by the form's id.
import { all, within } from "../dom.js";
import { randomId } from "../ids.js";

const DOUBLE_TAP = 700;
let lastSent = { form: /** @type {EventTarget | null} */ (null), at: 0 };

const formIds = () => /** @type {HTMLInputElement[]} */ (all('input[name="form_id"]'));
let pageId = randomId();

// Someone who comes back to a page means to use its forms afresh.
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  pageId = randomId();
  for (const field of formIds()) field.value = pageId;
});

document.addEventListener(
  "submit",
  (event) => {
    for (const field of formIds()) field.value ||= pageId;
    const leavesPage =
      event.target instanceof HTMLFormElement && event.target.matches(':not([hx-post])[method="post"]');
    if (leavesPage && event.target === lastSent.form && event.timeStamp - lastSent.at < DOUBLE_TAP) {
      event.preventDefault();
    } else {
      lastSent = { form: event.target, at: event.timeStamp };
    }
  },
  { capture: true },
);

// Choosing the same file again, once it has been mended, must count as a change.
document.addEventListener("click", (event) => {
  const field = within(event, 'input[type="file"]');
  if (field instanceof HTMLInputElement) field.value = "";
});

// The Enter that settles a word in an input method sends nothing. Safari reports it just after, as key 229.
addEventListener(
  "keydown",
  (event) => {
    if (!event.isComposing && event.keyCode !== 229) return;
    event.stopImmediatePropagation();
    if (event.key === "Enter" && !event.isComposing) event.preventDefault();
  },
  { capture: true },
);
