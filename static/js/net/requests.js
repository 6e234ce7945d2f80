// Questions for the server, and telling the player when the answer is no.

import { byId } from "../dom.js";
import { _, fetchInLanguage } from "../language.js";
import { abortAfter } from "./request-deadline.js";

const PATIENCE = 9000;
const NOTICE_TIME = 6000;
let noticeTimer = 0;

/**
 * Resolves to the answer, or to a refusal if there is none.
 * @param {string} path below the table's own address, unless it starts with a slash
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function ask(path, body) {
  const posting = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const url = path.startsWith("/") ? path : `${byId("table").dataset.url}/${path}`;
    const response = await fetchInLanguage(url, { signal: abortAfter(PATIENCE), ...(body ? posting : {}) });
    const answer = response.status === 204 ? {} : await response.json();
    return response.ok ? answer : failure(answer);
  } catch {
    return { refusal: _("The server did not answer. Try again in a moment."), failed: true };
  }
}

/**
 * A question that the server turned away, which says nothing of whether the gesture is right.
 * @param {{message: string, rule?: string | null, rules?: string[]}} refusal
 */
export function failure(refusal) {
  return { refusal: refusal.message, rules: rulesOf(refusal), failed: true };
}

/**
 * Covers the prompt for a moment.
 * @param {string} text
 * @param {string[]} rules those that explain it
 */
export function notify(text, rules = []) {
  byId("notice").replaceChildren(text, ...rules.map((rule) => ruleLink(rule, rules.length > 1)));
  byId("notice").hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(dismissNotice, NOTICE_TIME);
}

/** @param {{rule?: string | null, rules?: string[]}} refusal */
export function rulesOf({ rule, rules }) {
  return rules ?? (rule ? [rule] : []);
}

/**
 * @param {string} rule
 * @param {boolean} crowded several leave no room for a word beside each
 */
function ruleLink(rule, crowded) {
  const link = document.createElement("button");
  link.dataset.rule = rule;
  const name = _("Rule {id}", { id: rule });
  link.setAttribute("aria-label", name);
  link.textContent = crowded ? rule : name;
  return link;
}

export function dismissNotice() {
  byId("notice").hidden = true;
}
