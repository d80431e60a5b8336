// Making elements, and updating them in place. Text is only ever set as text.

/** @typedef {Node | string | false | null | undefined | Child[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | Function>} Attributes */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (name === "style") element.style.cssText = String(value);
    else if (value || value === 0) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children @returns {Node[]} */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (!child) return [];
    return typeof child === "string" ? document.createTextNode(child) : child;
  });
}

/**
 * @param {string} selector A tag and its classes, such as `div.seat.away`.
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, attributes.class].filter(Boolean).join(" ");
  return fill(document.createElement(tag), { ...attributes, class: names }, children);
}

/** @param {string} tag @param {Attributes} [attributes] @param {...Child} children */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** The names whose values are truthy. @param {Record<string, unknown>} flags */
export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} selector @returns {HTMLElement | null} */
export function find(selector) {
  return document.querySelector(selector);
}

/** @param {string} selector @returns {HTMLElement[]} */
export function findAll(selector) {
  return Array.from(document.querySelectorAll(selector));
}

/**
 * Give `parent` these children, keeping the elements that it has already. That keeps the focus,
 * the scroll position and a tap that is half made. Elements are matched by tag and `data-key`.
 * @param {Element} parent
 * @param {...Child} children
 */
export function render(parent, ...children) {
  const unused = Array.from(parent.childNodes);
  const wanted = nodes(children).map((fresh) => {
    const at = unused.findIndex((old) => identity(old) === identity(fresh));
    return at < 0 ? fresh : update(unused.splice(at, 1)[0], fresh);
  });
  for (const old of Array.from(parent.childNodes)) if (!wanted.includes(old)) old.remove();
  wanted.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.classList[0]} ${node.getAttribute("data-key")}`;
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    return old.isEqualNode(fresh) ? old : fresh;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (name === "style") old.style.cssText = value;
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
  Object.assign(old, { onclick: fresh.onclick, onsubmit: fresh.onsubmit });
  render(old, Array.from(fresh.childNodes));
  return old;
}
