// Finding things on the page.

/**
 * The first match. Callers that are not sure of one check for null themselves.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const one = (selector, within = document) =>
  /** @type {T} */ (within.querySelector(selector));

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const all = (selector, within = document) =>
  /** @type {T[]} */ ([...within.querySelectorAll(selector)]);

/**
 * Handles an event on whatever matches now or later. The target itself may be something inside it,
 * such as the `<font>` that a browser's translation adds.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {string} selector
 * @param {(element: any, event: DocumentEventMap[K]) => unknown} act
 */
export function on(type, selector, act) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element) act(element, event);
  });
}

/**
 * Fills a sentence's `{slots}`.
 * @param {string} sentence
 * @param {Record<string, unknown>} slots
 */
export const fill = (sentence, slots) =>
  sentence.replace(/\{(\w+)\}/g, (_, name) => String(slots[name]));
