// Makes elements. Text only ever becomes a text node or an attribute's value, so no data can turn into markup.

/** An HTML element. An attribute that is false or absent is left out, and one named on… is a listener. */
export const h = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

export const replace = (element, ...children) => element.replaceChildren(...present(children));

let ids = 0;
export const newId = () => `id${++ids}`;

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith('on')) {
      element.addEventListener(name.slice(2), value);
    } else if (name === 'style') {
      Object.assign(element.style, value);
    } else if (isPresent(value)) {
      element.setAttribute(name, value === true ? '' : value);
    }
  }
  replace(element, children);
  return element;
}

const isPresent = value => value !== false && value !== null && value !== undefined;
const present = children => children.flat(Infinity).filter(isPresent);
