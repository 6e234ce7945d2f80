// Dialogs, copy buttons and the reader's time zone, language and unit, on every page.

import { byId, root, within } from "./dom.js";
import { _ } from "./language.js";
import "./pages/forms.js";
import "./net/offline-notice.js";

/**
 * For the server, which words every page.
 * @param {string} name
 * @param {string} value
 */
function remember(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API does not exist over plain HTTP
  document.cookie = `${name}=${value}; path=${root || "/"}; max-age=31536000; samesite=lax`;
}

remember("zone", Intl.DateTimeFormat().resolvedOptions().timeZone);

document.addEventListener("click", (event) => {
  within(event, "[data-close]")?.closest("dialog")?.close();

  if (within(event, "[data-print]")) print();

  const unit = within(event, "[data-unit]")?.dataset.unit;
  if (unit) {
    remember("unit", unit);
    location.reload();
  }

  const language = within(event, "[data-language]")?.dataset.language;
  if (language) {
    remember("lang", language);
    const address = new URL(location.href);
    address.searchParams.delete("lang");
    history.replaceState(history.state, "", address);
    location.reload();
  }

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
