// The page's language, which may not be the browser's. Only a translated page carries messages for its scripts.

export const language = document.documentElement.lang;

/** @type {Record<string, string>} by their English */
const translations = JSON.parse(document.getElementById("messages")?.textContent ?? "{}");

/**
 * A whole message in the page's language. `{name}` takes an argument.
 * @param {string} english a literal, so that it can be extracted
 * @param {Record<string, string | number>} values
 */
export function _(english, values = {}) {
  return (translations[english] ?? english).replace(/\{(\w+)\}/g, (_whole, name) => String(values[name]));
}

/**
 * @param {string} url
 * @param {RequestInit} options
 */
export function fetchInLanguage(url, options = {}) {
  return fetch(url, { ...options, headers: { ...options.headers, "Page-Language": language } });
}
