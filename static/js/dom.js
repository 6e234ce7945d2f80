/** @typedef {[number, number]} Point In the board drawing's coordinates, which run from 0 to 1000. */

/** The path that the site lives under, if any. */
export const root = document.documentElement.dataset.root ?? "";

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * @param {string} selector
 * @returns {(HTMLElement | SVGElement)[]}
 */
export function all(selector) {
  return /** @type {(HTMLElement | SVGElement)[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | SVGElement | null}
 */
export function within(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/** @param {Element} element */
export function isVisible(element) {
  return element.getClientRects().length > 0;
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(name, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element a piece or a hotspot
 * @returns {Point}
 */
export function placeOf(element) {
  return [Number(element.dataset.x), Number(element.dataset.y)];
}

/**
 * Whether the player can act with a piece now.
 * @param {string} piece
 */
export function isReady(piece) {
  return Boolean(document.getElementById(`piece-${piece}`)?.classList.contains("ready"));
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * Morphs each part into the element with its id, so that focus and running transitions survive.
 * The board's parts are whole `<svg>` elements: bare children would be parsed as HTML.
 * @param {Record<string, string>} parts
 */
export async function morph(parts) {
  const { htmx } = /** @type {any} */ (window);
  const swaps = Object.entries(parts).map(([id, text]) =>
    htmx.swap({ text: text.trim(), target: byId(id), swap: "outerMorph", sourceElement: document.body }),
  );
  await Promise.all(swaps);
}
