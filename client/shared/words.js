// The page's language. As the server sends a file, it puts each message from `languages/` in place
// of its id. So an id is always written out, as the first argument of `t` or `rich`.

/** @typedef {string | (string | {$: string, of?: Record<string, Pattern>})[]} Pattern */
/** @typedef {Record<string, string | number | boolean | Node>} Values */

/** @type {<Id extends keyof Catalogue>(id: Id, ...values: Catalogue[Id]) => string} */
export const t = (pattern, ...[values]) => filled(/** @type {Pattern} */ (pattern), values).join("");

export const LOCALE = t("language-locale");

/** Its readers can be shown the server's own words, where those say more than its phrases. */
export const IS_ENGLISH = LOCALE.startsWith("en");

/** The reader, where a name would stand. A message can choose by it, as verbs may have to agree. */
export const YOU = t("you");

/** @type {(number: number, options?: Intl.NumberFormatOptions) => string} */
export const numeral = (number, options) => number.toLocaleString(LOCALE, options);

/** @param {number} share from 0 to 1 */
export const percent = (share) => numeral(share, { style: "percent" });

/** Such as "a, b and c". @param {string[]} items */
export const allOf = (items) => new Intl.ListFormat(LOCALE).format(items);

/** @typedef {(string | false | 0 | null | undefined)[]} Items those that are not text are left out */

/** Such as "a, b, c". @param {Items} items */
export const commas = (...items) => items.filter(Boolean).join(t("language-comma"));

/** @param {Items} items */
export const dotted = (...items) => items.filter(Boolean).join(" · ");

/** @param {Items} items */
export const sentences = (...items) => items.filter(Boolean).join(t("language-space"));

/** @type {(pattern: Pattern, values?: Values, show?: (value: string | Node) => string | Node) => (string | Node)[]} */
function filled(pattern, values = {}, show = (/** @type {string | Node} */ value) => value) {
  return [pattern].flat().flatMap((part) => {
    if (typeof part === "string") return part;
    const { $: name, of: cases, ...options } = part;
    const value = values[name];
    const isNumber = typeof value === "number";
    if (!cases) return show(isNumber ? numeral(value, options) : /** @type {string | Node} */ (value));
    const kind = isNumber ? new Intl.PluralRules(LOCALE, options).select(value) : value === YOU ? "you" : "*";
    return filled(cases[`${value}`] ?? cases[kind] ?? cases["*"], values, show);
  });
}

/**
 * A message whose values may be elements. A tag in it, such as `<b>`, makes that element, unless a
 * value of its name gives one to fill. Values are never read as markup.
 * @type {<Id extends keyof Catalogue>(id: Id, ...values: Catalogue[Id]) => Node[]}
 */
export function rich(pattern, ...[values = {}]) {
  const open = [document.createElement("p")];
  const asNode = (/** @type {string | Node} */ value) => (value instanceof Node ? value : new Text(value));
  for (const part of filled(/** @type {Pattern} */ (pattern), values, asNode)) {
    for (const piece of typeof part === "string" ? part.split(/(<\/?\w+>)/) : [part]) {
      const [, slash, tag] = `${piece}`.match(/^<(\/?)(\w+)>$/) ?? [];
      if (slash) open.shift();
      else if (tag) open.unshift(open[0].appendChild(/** @type {any} */ (values)[tag] ?? document.createElement(tag)));
      else open[0].append(piece);
    }
  }
  return [...open[0].childNodes];
}

/** @type {Record<string, Pattern>} */
const known = {};

/** Bring in the server's phrases whose codes start with this word, which is written out too. @param {string} topic */
export const learn = (topic) => void Object.assign(known, topic);

/** The server's phrases in the page's language, unless one is unknown here. @param {Phrase[] | null} [phrases] */
export function worded(phrases) {
  if (!phrases?.every(({ code }) => code in known)) return;
  return sentences(...phrases.map(({ code, values }) => filled(known[code], values).join("")));
}
