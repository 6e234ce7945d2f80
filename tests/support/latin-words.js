// Finds the words in Latin letters that a person could read or hear on a page, whether or not they are on show.
(() => {
  const ATTRIBUTES = ["aria-label", "title", "placeholder", "alt", "hx-confirm"];
  // Scripts, commands, codes to type, and rulebooks, which are translated as whole files.
  const NOT_MESSAGES = "script, style, code, .code, #member-code, #own-code, #event-code, article.prose";
  // The switch names each language in that language.
  const NOT_WORDS = /Trestle|English|\b[A-Z]{2,3}-\d+|(https?:\/\/)?(club\.test|127\.0\.0\.1)\S*/g;
  const found = new Set();

  function read(text) {
    if (/\b[A-Za-z]{2,}\b/.test(text.replace(NOT_WORDS, ""))) found.add(text.trim());
  }

  function readElement(element) {
    for (const name of ATTRIBUTES) read(element.getAttribute(name) ?? "");
    if (element.matches("input:not([type])")) read(element.value);
    if (element.matches("noscript")) return readHtml(element.textContent);
    if (element.closest(NOT_MESSAGES) && !element.closest("figure")) return;
    for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) read(node.data);
  }

  function readTree(root) {
    for (const element of [root, ...root.querySelectorAll("*")]) readElement(element);
  }

  function readHtml(html) {
    readTree(new DOMParser().parseFromString(html, "text/html").body);
  }

  function readStyles() {
    const css = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText));
    for (const [, text] of css.join("").matchAll(/[\s{]content: "([^"]*)"/g)) read(text);
    for (const [, name] of css.join("").matchAll(/[\s{]content: attr\(([\w-]+)\)/g)) {
      for (const element of document.querySelectorAll(`[${name}]`)) read(element.getAttribute(name));
    }
  }

  // What a script shows only for a moment counts too.
  addEventListener("DOMContentLoaded", () => {
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        if (target instanceof Element && target.isConnected) readElement(target);
        for (const node of addedNodes) if (node instanceof Element && node.isConnected) readTree(node);
      }
    }).observe(document, { subtree: true, childList: true });
  });

  /** `more` is any other text or HTML to look through. */
  window.latinWords = (more = []) => {
    readTree(document.documentElement);
    readStyles();
    for (const html of more) readHtml(html);
    return [...found];
  };
})();
