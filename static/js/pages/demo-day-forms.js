// The host's forms.
import { all, byId } from "../dom.js";

// A closing time is by the host's clock. The server's may be in another zone.
for (const field of all("[name=utc_offset]")) {
  field.setAttribute("value", String(-new Date().getTimezoneOffset()));
}

document.getElementById("take-down")?.addEventListener("click", () => {
  /** @type {HTMLInputElement} */ (byId("announcement")).value = "";
});
