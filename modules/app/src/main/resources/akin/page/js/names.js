// How terms and numbers are shown.

import { h } from './dom.js';
import { isIri } from './sparql.js';

const OBO = /^http:\/\/purl\.obolibrary\.org\/obo\/([A-Za-z][A-Za-z0-9]*)_([A-Za-z0-9.-]+)$/;
const ENTITY = /^urn:akin:entity:(.+)/;

export const localName = iri => iri.match(/[^#/]+$/)?.[0].replace(/^urn:.*:/, '') || iri;

export const oboId = iri => (OBO.test(iri) ? iri.replace(OBO, '$1:$2') : undefined);

/** GO:0006915 for an OBO term, the id in its file for a gene or a disease, and the local name for any other. */
export const shortId = iri => oboId(iri) ?? iri.match(ENTITY)?.[1] ?? (isIri(iri) ? localName(iri) : iri);

/** An id that is worth showing beside a label. One that is only words says nothing more. */
export function code(iri, label) {
  const id = shortId(iri);
  return id !== label && /[\d:]/.test(id) ? id : undefined;
}

/** The last part of a namespace, to tell apart terms that have no code. */
export const origin = iri => localName(iri.slice(0, -localName(iri).length - 1));

export function termName(iri, label, href, id = label && code(iri, label)) {
  const text = label ?? shortId(iri);
  return h('span', { class: 'term', title: iri },
    href ? h('a', { href }, text) : h('span', {}, text),
    id && [' ', h('span', { class: 'id' }, id)]);
}

/** Three decimals, but none for a whole number. Downloads keep every digit. */
export function figure(value) {
  return value === undefined ? 'no value' : Number.isInteger(value) ? String(value) : value.toFixed(3);
}

export const counted = (count, one, many = `${one}s`) => `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** A number, with a bar if its scale has a known end. */
export function score(value, most) {
  const bar = most > 0 && value !== undefined
    && h('span', { class: 'bar', 'aria-hidden': 'true' }, h('span', { style: { width: `${100 * value / most}%` } }));
  return h('span', { class: 'score', title: value }, bar,
    h('span', { class: value === undefined && 'muted' }, bar ? value.toFixed(3) : figure(value)));
}
