// Translates the sentences that scripts write. A page holds only its own language's.
import { fill, one } from "./dom.js";

/** @type {Record<string, string>} */
const words = JSON.parse(one("#script-words")?.textContent ?? "{}");

/**
 * A sentence in the page's language, with its `{slots}` filled. `english` must be a literal.
 * @param {string} english
 * @param {Record<string, unknown>} [slots]
 */
export const gettext = (english, slots = {}) => fill(words[english] ?? english, slots);
