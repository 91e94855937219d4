// Draws a square table of scores as a heat map, with a cursor that the pointer and the arrow keys move.

import { h, replace, svg } from './dom.js';
import { figure } from './names.js';

const SHADES = 48;
const LABEL_LENGTH = 38;
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * `scores[row][column]` is undefined where there is no value. `groups` are the [start, end) of the blocks to outline.
 * `describe` and `href` take a row and a column.
 */
export function heatMap({ labels, scores, groups, range, isDistance, describe, href }) {
  const count = labels.length;
  const cell = count <= 16 ? 32 : count <= 40 ? 18 : 12;
  const size = count * cell;
  const margin = 12 + 6.4 * Math.min(LABEL_LENGTH, Math.max(...labels.map(label => label.length)));
  const nearness = d3.scaleLinear(range, isDistance ? [1, 0] : [0, 1]);
  const colour = value => d3.interpolateYlGnBu(Math.round(nearness(value) * SHADES) / SHADES);
  const square = (row, column, span = 1) => `M${column * cell} ${row * cell}h${span * cell}v${span * cell}h${-span * cell}z`;
  const cells = scores.flatMap((values, row) => values.map((value, column) => ({ row, column, value })));

  const cursor = svg('path', { class: 'cursor' });
  const readout = h('p', { class: 'readout', role: 'status' }, 'Point at a cell, or move with the arrow keys. Click or Enter shows the ancestors.');
  let at;

  function point(row, column) {
    at = [row, column].map(index => Math.min(Math.max(index, 0), count - 1));
    cursor.setAttribute('d', square(...at));
    replace(readout, describe(...at));
  }

  function follow(event) {
    const [x, y] = d3.pointer(event, body);
    point(Math.floor(y / cell), Math.floor(x / cell));
  }

  function steer(event) {
    if (STEPS[event.key]) {
      event.preventDefault();
      point(...(at?.map((index, axis) => index + STEPS[event.key][axis]) ?? [0, 0]));
      cursor.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    } else if (event.key === 'Enter' && at) {
      location.hash = href(...at);
    }
  }

  function open(event) {
    follow(event);
    location.hash = href(...at);
  }

  // One path for each shade, since an element for each cell would be too many.
  const body = svg('g', { class: 'cells', onpointermove: follow, onclick: open },
    d3.groups(cells, ({ value }) => (value === undefined ? undefined : colour(value))).map(([fill, alike]) =>
      svg('path', { d: alike.map(({ row, column }) => square(row, column)).join(''), fill, class: !fill && 'none' })),
    cell >= 32 && cells.map(({ row, column, value }) => value !== undefined && svg('text',
      { x: (column + 0.5) * cell, y: (row + 0.5) * cell, class: nearness(value) > 0.62 && 'on-dark' },
      Number.isInteger(value) ? value : value.toFixed(value < 10 ? 2 : 1))),
    groups.map(([start, end]) => svg('path', { d: square(start, start, end - start), class: 'group' })),
    cursor);
  const name = (label, attributes) => svg('text', attributes,
    label.length > LABEL_LENGTH ? `${label.slice(0, LABEL_LENGTH - 1)}…` : label, svg('title', {}, label));
  const slant = margin * Math.SQRT1_2;
  const [width, height] = [margin + size + slant, slant + size + 12];
  const picture = svg('svg', { class: 'heat', width, height, viewBox: `${-margin} ${-slant - 8} ${width} ${height}` },
    labels.map((label, i) => [
      name(label, { x: -6, y: (i + 0.5) * cell, 'text-anchor': 'end' }),
      name(label, { transform: `translate(${(i + 0.5) * cell} -7) rotate(-45)` }),
    ]),
    body);

  const ramp = d3.range(0, 1.01, 0.1).map(share => colour(range[0] + share * (range[1] - range[0])));
  return h('figure', {},
    readout,
    h('div', { class: 'frame', tabindex: 0, role: 'application', 'aria-label': 'Heat map', onkeydown: steer }, picture),
    h('figcaption', {}, h('ul', { class: 'legend' },
      h('li', {}, figure(range[0]), h('span', { class: 'swatch ramp', style: { background: `linear-gradient(to right, ${ramp})` } }), figure(range[1])),
      groups.length > 0 && h('li', {}, h('span', { class: 'swatch group' }), 'a cluster'),
      cells.some(({ value }) => value === undefined) && h('li', {}, h('span', { class: 'swatch none' }), 'no value: unrelated taxonomies'))));
}
