// Building and updating elements. Strings only ever become text nodes.

/**
 * The elements of index.html that are used as more than an HTMLElement, by id.
 * @typedef {{
 *   alert: HTMLDialogElement,
 *   attach: HTMLInputElement,
 *   composer: HTMLFormElement,
 *   input: HTMLTextAreaElement,
 *   share: HTMLDialogElement,
 *   "write-access": HTMLDialogElement,
 * } & Record<string, HTMLElement>} Elements
 */

/**
 * @template {string} Id
 * @param {Id} id
 */
export const $ = (id) => /** @type {Elements[Id]} */ (document.getElementById(id));

/**
 * Finds a descendant that is always there.
 * @param {Element} parent
 * @param {string} selector
 */
export const part = (parent, selector) => /** @type {Element} */ (parent.querySelector(selector));

/**
 * @param {string} tag
 * @param {{ dataset?: Record<string, string | number>, [name: string]: unknown }} properties
 * @param {...(Node | string | number | false | null | undefined)} children Falsy ones are left out.
 */
export function element(tag, properties = {}, ...children) {
  const { dataset = {}, ...rest } = properties;
  const node = Object.assign(document.createElement(tag), rest);
  Object.assign(node.dataset, dataset);
  node.append(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return node;
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Redraws `parent` only when `model` has changed, so focus, selection and open quotes survive.
 * @template const Model
 * @param {Element} parent
 * @param {Model} model
 * @param {(model: Model) => (Node | string)[]} draw
 */
export function redraw(parent, model, draw) {
  const signature = JSON.stringify(model);
  if (drawn.get(parent) === signature) return;
  drawn.set(parent, signature);
  parent.replaceChildren(...draw(model));
}

/**
 * One of the seven colours that tell senders apart.
 * @param {number} id
 */
export const tint = (id) => `tint-${Math.abs(id) % 7}`;

/**
 * @param {number} id
 * @param {string} name
 */
export function avatar(id, name) {
  const [initial] = name;
  return element("span", { className: `avatar ${tint(id)}`, ariaHidden: "true" }, initial);
}
