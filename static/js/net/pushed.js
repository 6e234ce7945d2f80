// Keeps a page of lists up to date. The server sends each part when it changes: see app/web/pushing.py.
import { morph } from "../dom.js";
import { language } from "../language.js";
import { Connection } from "./connection.js";

const url = new URL(document.body.dataset.live ?? "", location.href);
url.searchParams.set("lang", language);
const banner = document.getElementById("unreachable");
let drawing = Promise.resolve();

/** @param {{type: string, url: string, parts: Record<string, string>}} message */
function hear(message) {
  if (message.type === "parts") drawing = drawing.finally(() => morph(message.parts));
  if (message.type === "go") location.assign(message.url);
  if (message.type === "reload") location.reload();
}

/** @param {boolean} connected */
function show(connected) {
  if (banner) banner.hidden = connected;
}

// Nobody's clock is running here, so a whole hall can ping less often than a table does.
new Connection(url.href, hear, show, {
  knock: location.href,
  pingAfter: 8000,
  onRefused: () => location.reload(),
});
