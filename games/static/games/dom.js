// Small DOM helpers.

/**
 * The first element that matches. It is typed as never null, so check if it may be absent.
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
 * Handles an event on any element that matches, now or later. The target may be a child of it,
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
 * Fills a sentence's `{slots}`. Other braces stay, such as those in a field's pattern.
 * @param {string} sentence
 * @param {Record<string, unknown>} slots
 */
export const fill = (sentence, slots) =>
  sentence.replace(/\{(\w+)\}/g, (whole, name) => (name in slots ? String(slots[name]) : whole));
