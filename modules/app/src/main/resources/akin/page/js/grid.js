// Draws a square table of scores as a heat map, with a cursor that the pointer and the arrow keys move.

import { h, replace, svg } from './dom.js';
import { figure } from './names.js';

const MOST_WITH_FIGURES = 16;
const MOST_NAMED_AT_FIRST = 50;
const OVERVIEW = 700;
const LINE = 13;
const CHARACTER = 6.2;
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * `scores[row][column]` is undefined where there is no value. `groups` are the blocks to outline, each {start, end,
 * label}. `describe` and `href` take a row and a column. A long list starts as an overview that marks only its large groups.
 */
export function heatMap({ labels, scores, groups, range, isDistance, describe, href }) {
  const count = labels.length;
  const nearness = d3.scaleLinear(range, isDistance ? [1, 0] : [0, 1]);
  const colour = value => d3.interpolateYlGnBu(nearness(value));
  const pixels = paint(scores, colour);
  const cursor = svg('path', { class: 'cursor' });
  const readout = h('p', { class: 'readout', role: 'status' }, 'Point at a cell, or move with the arrow keys. Click or Enter shows the ancestors.');
  const frame = h('div', { class: 'frame', tabindex: 0, role: 'application', 'aria-label': 'Heat map', onkeydown: steer });
  const toggle = h('button', { type: 'button', onclick: () => draw(cell < LINE) });
  const square = (row, column, span = 1) => `M${column * cell} ${row * cell}h${span * cell}v${span * cell}h${-span * cell}z`;
  let cell;
  let at;

  function draw(withNames) {
    cell = !withNames ? Math.min(OVERVIEW / count, LINE - 1) : count <= MOST_WITH_FIGURES ? 32 : 18;
    const size = count * cell;
    const rows = withNames
      ? labels.map((label, i) => ({ label, start: i, end: i + 1 }))
      : groups.filter(({ start, end }) => (end - start) * cell >= LINE - 3);
    const margin = 16 + CHARACTER * (d3.max(rows, ({ label }) => brief(label).length) ?? 0);
    const slant = withNames ? margin * Math.SQRT1_2 : 0;
    const [width, height] = [margin + size + slant + 8, slant + size + 16];
    const name = (label, attributes) => svg('text', attributes, brief(label), svg('title', {}, label));
    cursor.setAttribute('d', at ? square(...at) : '');
    toggle.textContent = withNames ? 'Show the overview' : 'Show every name';
    replace(frame, svg('svg', { class: 'heat', width, height, viewBox: `${-margin} ${-slant - 8} ${width} ${height}` },
      rows.map(({ label, start, end }) => name(label, { x: -6, y: (start + end) / 2 * cell, 'text-anchor': 'end' })),
      withNames && labels.map((label, i) => name(label, { transform: `translate(${(i + 0.5) * cell} -7) rotate(-45)` })),
      svg('g', { class: 'cells', onpointermove: follow, onclick: open },
        svg('foreignObject', { width: size, height: size }, pixels),
        count <= MOST_WITH_FIGURES && scores.map((values, row) => values.map((value, column) => value !== undefined && svg('text',
          { x: (column + 0.5) * cell, y: (row + 0.5) * cell, class: nearness(value) > 0.62 && 'on-dark' },
          Number.isInteger(value) ? value : value.toFixed(value < 10 ? 2 : 1)))),
        (withNames ? groups : rows).map(({ start, end }) => svg('path', { d: square(start, start, end - start), class: 'group' })),
        cursor)));
  }

  function point(row, column) {
    at = [row, column].map(index => Math.min(Math.max(index, 0), count - 1));
    cursor.setAttribute('d', square(...at));
    replace(readout, describe(...at));
  }

  function follow(event) {
    const [x, y] = d3.pointer(event);
    point(Math.floor(y / cell), Math.floor(x / cell));
  }

  function open(event) {
    follow(event);
    location.hash = href(...at);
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

  draw(count <= MOST_NAMED_AT_FIRST);
  const ramp = d3.quantize(d3.interpolate(...range), 11).map(colour);
  const key = (text, kind) => h('li', {}, h('span', { class: `swatch ${kind}` }), text);
  return h('figure', {}, frame, readout, h('figcaption', {},
    h('ul', { class: 'legend' },
      h('li', {}, figure(range[0]), h('span', { class: 'swatch ramp', style: { background: `linear-gradient(to right, ${ramp})` } }), figure(range[1])),
      groups.length > 0 && key('a cluster', 'group'),
      scores.some(values => values.includes(undefined)) && key('no value', 'none')),
    count > MOST_NAMED_AT_FIRST && toggle));
}

/** A pixel for each cell, since an element for each would be too many. One with no value stays clear. */
function paint(scores, colour) {
  const canvas = h('canvas', { width: scores.length, height: scores.length });
  const image = new ImageData(scores.length, scores.length);
  const rgb = new Map();
  scores.flat().forEach((value, index) => {
    if (value !== undefined) {
      const { r, g, b } = rgb.get(value) ?? rgb.set(value, d3.rgb(colour(value))).get(value);
      image.data.set([r, g, b, 255], 4 * index);
    }
  });
  canvas.getContext('2d').putImageData(image, 0, 0);
  return canvas;
}

/** Long labels often differ only near their ends, so the middle goes. */
const brief = label => (label.length > 48 ? `${label.slice(0, 22)}…${label.slice(-25)}` : label);
