// Building and updating elements. Strings only ever become text nodes.

/** @returns {any} The element's type depends on the id. */
export const $ = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const { dataset = {}, ...rest } = properties;
  const node = Object.assign(document.createElement(tag), rest);
  Object.assign(node.dataset, dataset);
  node.append(...children.filter(Boolean));
  return node;
}

const drawn = new WeakMap();

// Redraws `parent` only when `model` has changed, so focus, selection and open quotes survive.
export function redraw(parent, model, draw) {
  const signature = JSON.stringify(model);
  if (drawn.get(parent) === signature) return;
  drawn.set(parent, signature);
  parent.replaceChildren(...draw(model));
}

// One of the seven colours that tell senders apart.
export const tint = (id) => `tint-${Math.abs(id) % 7}`;

export function avatar(id, name) {
  const [initial] = name;
  return element("span", { className: `avatar ${tint(id)}`, ariaHidden: "true" }, initial);
}
