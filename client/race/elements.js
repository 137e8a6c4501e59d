// Changing elements in place, several times a second. One that is made afresh would lose the
// focus, or a press that has begun on it.

import { make } from "../shared/dom.js";

/** @type {(label: string, onclick: () => unknown, className?: string) => HTMLButtonElement} */
export const button = (label, onclick, className = "") =>
  make("button", { className: `guarded ${className}`, onclick }, label);

/**
 * An element's children, one for each key.
 * @template {{element: HTMLElement}} Item
 */
export class KeyedList {
  /** @type {Map<string, Item>} */ items = new Map();

  /**
   * @param {HTMLElement} element
   * @param {(key: string) => Item} create
   */
  constructor(element, create) {
    this.element = element;
    this.create = create;
  }

  /** @param {string[]} keys */
  arrange(keys) {
    const before = this.items;
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    this.items = new Map(keys.map((key) => [key, before.get(key) ?? this.create(key)]));
    for (const [key, { element }] of before) if (!this.items.has(key)) element.remove();
    const items = [...this.items.values()];
    items.forEach(({ element }, index) => {
      const there = this.element.children[index] ?? null;
      if (there !== element) this.element.insertBefore(element, there);
    });
    if (focused !== document.activeElement) focused?.focus({ preventScroll: true });
    return items;
  }
}
