// Tables of results.

import { h } from './dom.js';

/** Each column is [heading, cell, class], where `cell` makes the content from a row and its index. */
export function table(columns, rows, { rowAttributes = () => ({}), kind } = {}) {
  return h('div', { class: 'scroller' }, h('table', { class: kind },
    h('thead', {}, h('tr', {}, columns.map(([heading, , style]) => h('th', { scope: 'col', class: style }, heading)))),
    h('tbody', {}, rows.map((row, index) => h('tr', rowAttributes(row),
      columns.map(([, cell, style]) => h('td', { class: style }, cell(row, index))))))));
}

export const RANK = ['#', (row, index) => index + 1, 'rank'];

/** A long list a part at a time. `draw` makes the content for the rows from an index. */
export function paged(rows, size, draw, { first = 0, onturn = () => {} } = {}) {
  const content = h('div', {});
  const place = h('span', { role: 'status' });
  const back = h('button', { type: 'button', onclick: () => turn(-size) }, 'Previous');
  const on = h('button', { type: 'button', onclick: () => turn(size) }, 'Next');
  let start = first >= 0 && first < rows.length ? first - (first % size) : 0;

  function show() {
    const end = Math.min(start + size, rows.length);
    content.replaceChildren(draw(rows.slice(start, end), start));
    place.textContent = `${start + 1} to ${end} of ${rows.length.toLocaleString('en')}`;
    back.disabled = start === 0;
    on.disabled = end === rows.length;
  }

  function turn(step) {
    start += step;
    show();
    onturn(start);
    content.scrollIntoView({ block: 'start' });
    content.focus({ preventScroll: true });
  }

  content.tabIndex = -1;
  show();
  return [content, rows.length > size && h('div', { class: 'pager' }, back, place, on)];
}
