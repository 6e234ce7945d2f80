// Away from a table, which has its socket: says when the server cannot be reached, until it can.
import { root } from "../dom.js";
import { abortAfter } from "./request-deadline.js";

const RETRY = 2000;
const banner = document.getElementById("unreachable");

async function check() {
  if (!banner?.hidden) return;
  while (!(await answers())) {
    banner.hidden = false;
    await new Promise((resolve) => setTimeout(resolve, RETRY));
  }
  banner.hidden = true;
}

async function answers() {
  const response = await fetch(`${root}/healthz`, { signal: abortAfter(2 * RETRY) }).catch(() => null);
  return response?.ok;
}

// A request also fails when its page is left or it is refused, so the server is asked before anyone is told.
for (const failure of ["htmx:error", "htmx:response:error"]) document.addEventListener(failure, check);
// Otherwise the browser would leave for its own error page, from which nothing comes back by itself.
document.addEventListener("submit", (event) => banner?.hidden === false && event.preventDefault());
