// Dialogs and copy buttons, on every page.

import { byId, within } from "./dom.js";
import { _ } from "./language.js";
import "./pages/forms.js";
import "./net/offline-notice.js";

document.addEventListener("click", (event) => {
  within(event, "[data-close]")?.closest("dialog")?.close();

  if (within(event, "[data-print]")) print();

  const opener = within(event, "[data-open]");
  if (opener) {
    opener.closest("dialog")?.close();
    /** @type {HTMLDialogElement} */ (byId(opener.dataset.open ?? "")).showModal();
  }

  const copier = within(event, "[data-copy]");
  if (copier) {
    /** @type {HTMLInputElement} */ (byId(copier.dataset.copy ?? "")).select();
    // The clipboard API does not exist over plain HTTP, which is what a hall has.
    if (document.execCommand("copy")) copier.textContent = _("Copied");
    setTimeout(() => {
      copier.textContent = _("Copy");
    }, 2000);
  }
});
