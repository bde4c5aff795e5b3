/**
 * Strings become text nodes, never markup. An attribute that is a function is a listener.
 *
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children.flat());
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  return build(element, attributes, children.flat());
}

/**
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function setChildren(parent, ...children) {
  parent.replaceChildren(...children.flat().flatMap((child) => (child ? [child] : [])));
}

/**
 * Replaces the children only if they differ, to preserve focus and a click in progress.
 * Listeners are not compared, so one must read whatever can change when it is called.
 *
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function patch(parent, ...children) {
  const draft = /** @type {Element} */ (parent.cloneNode());
  setChildren(draft, ...children);
  if (!draft.isEqualNode(parent)) parent.replaceChildren(...draft.childNodes);
}

/** @param {string} id of an element of index.html */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice('on'.length), value);
    else if (value === true) element.setAttribute(name, '');
    else if (value || value === 0 || value === '') element.setAttribute(name, String(value));
  }
  setChildren(element, children);
  return element;
}
