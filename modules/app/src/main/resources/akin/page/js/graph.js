// Draws a directed graph in layers. dagre places it, and CSS colours it by the kinds of its nodes and edges.

import { h, newId, svg } from './dom.js';
import { counted } from './names.js';
import { nothing } from './panel.js';

const MOST_NODES = 400;
const TEXT_WIDTH = 150;
const MOST_LINES = 3;
const LINE = 15;
const PADDING = 8;
const LEAST_FIT = 0.7;
const ruler = document.createElement('canvas').getContext('2d');

/**
 * A node is {id, label, detail, kind, href}, and an edge {from, to, kind, thickness, labels}: lines of [text, kind].
 * `direction` is where edges lead: BT or LR. `legend` lists [text, kind], and `focus` is the id of the node
 * to show first if the graph doesn't fit.
 */
export function graph({ name, nodes, edges, direction, legend, focus }) {
  if (nodes.length > MOST_NODES) {
    return nothing(`This has ${counted(nodes.length, 'node')}, and at most ${MOST_NODES} are drawn. The download has all.`);
  }
  const index = new Map(nodes.map((node, i) => [node.id, i]));
  const spacing = edges.some(edge => edge.labels) && { nodesep: 22, edgesep: 22, ranksep: 84 };
  const layout = new dagre.graphlib.Graph()
    .setGraph({ rankdir: direction, nodesep: 14, edgesep: 10, ranksep: 38, ...spacing, marginx: 12, marginy: 12 });
  nodes.forEach((node, i) => layout.setNode(i, box(node)));
  edges.forEach(edge => layout.setEdge(index.get(edge.from), index.get(edge.to), { ...edge, ...labelBox(edge) }));
  dagre.layout(layout);

  const { width, height } = layout.graph();
  const arrow = newId();
  const picture = svg('svg', { viewBox: `0 0 ${width} ${height}`, class: 'graph', role: 'group', 'aria-label': name },
    svg('marker', { id: arrow, viewBox: '0 0 8 8', refX: 7, refY: 4, markerWidth: 8, markerHeight: 8, markerUnits: 'userSpaceOnUse', orient: 'auto' },
      svg('path', { d: 'M0 1L8 4L0 7z' })),
    layout.edges().map(edge => drawEdge(layout.edge(edge), route(layout, edge), arrow)),
    layout.nodes().map(node => drawNode(layout.node(node))));
  return zoomable(picture, { width, height, legend, centre: layout.node(index.get(focus) ?? 0) });
}

function widthOf(text, size) {
  ruler.font = `600 ${size}px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width;
}

function wrap(label) {
  const lines = [];
  for (const piece of label.match(/[^\s-]{1,22}-*\s*|-+\s*/gu) ?? []) {
    if (lines.length > 0 && widthOf((lines.at(-1) + piece).trim(), 12) <= TEXT_WIDTH) {
      lines.push(lines.pop() + piece);
    } else if (lines.length < MOST_LINES) {
      lines.push(piece);
    } else {
      lines.push(`${lines.pop().trim()}…`);
      break;
    }
  }
  return lines.map(line => line.trim());
}

function box(node) {
  const lines = wrap(node.label);
  const width = Math.max(...lines.map(line => widthOf(line, 12)), widthOf(node.detail ?? '', 10.5));
  const height = LINE * (lines.length + (node.detail ? 1 : 0));
  return { ...node, lines, width: width + 2 * PADDING, height: height + 1.5 * PADDING };
}

function labelBox({ labels = [] }) {
  const width = Math.max(0, ...labels.map(line => widthOf(line.map(([text]) => text).join(''), 11)));
  return labels.length ? { width: width + PADDING, height: labels.length * LINE, labelpos: 'c' } : {};
}

function drawNode({ label, detail, kind, href, lines, x, y, width, height }) {
  const top = -height / 2 + PADDING * 0.75 + LINE / 2;
  return svg(href ? 'a' : 'g', { class: `node ${kind}`, transform: `translate(${x} ${y})`, href, tabindex: href && -1 },
    svg('title', {}, label),
    svg('rect', { x: -width / 2, y: -height / 2, width, height, rx: 6 }),
    lines.map((line, i) => svg('text', { y: top + i * LINE }, line)),
    detail && svg('text', { y: top + lines.length * LINE, class: 'detail' }, detail));
}

/** An edge runs straight until it is clear of its node's layer. dagre's own ends can pass under the next node. */
function route(layout, edge) {
  const isUp = layout.graph().rankdir === 'BT';
  const [axis, size, sign] = isUp ? ['y', 'height', -1] : ['x', 'width', 1];
  const end = (id, way) => {
    const node = layout.node(id);
    const deepest = d3.max(layout.nodes().map(each => layout.node(each)), other => (other[axis] === node[axis] ? other[size] : 0));
    const out = by => ({ x: node.x, y: node.y, [axis]: node[axis] + way * by });
    return [out(node[size] / 2), out(deepest / 2 + 4), out(deepest / 2 + 12)];
  };
  const { points: own, labels, x, y, width } = layout.edge(edge);
  const between = labels ? [-width / 2 - 16, -width / 2, width / 2].map(by => ({ x: x + by, y })) : own.length > 3 ? own.slice(1, -1) : [];
  const points = [...end(edge.v, sign), ...between, ...end(edge.w, -sign).reverse()];
  return d3.line(point => point.x, point => point.y).curve(d3.curveBasis)(points);
}

function drawEdge({ kind, labels = [], thickness, x, y, width, height }, path, arrow) {
  return svg('g', { class: `edge ${kind}` },
    svg('path', { d: path, 'marker-end': labels.length === 0 && `url(#${arrow})`, 'stroke-width': thickness ?? 1.3 }),
    labels.length > 0 && svg('rect', { x: x - width / 2, y: y - height / 2, width, height }),
    labels.map((line, i) => svg('text', { x, y: y + (i - (labels.length - 1) / 2) * LINE },
      line.map(([text, style]) => svg('tspan', { class: style }, text)))));
}

/** The picture lies in a box that scrolls, so that the wheel, a finger and the arrow keys all move it. */
function zoomable(picture, { width, height, legend, centre }) {
  const frame = h('div', { class: 'frame', tabindex: 0, role: 'group', 'aria-label': 'The picture; arrow keys scroll it' }, picture);
  const fitting = () => Math.min(1, (frame.offsetWidth - 4) / width, (parseFloat(getComputedStyle(frame).maxHeight) - 4) / height);
  let scale = 1;

  function zoom(to, about) {
    const { x, y } = about ?? {
      x: (frame.scrollLeft + frame.clientWidth / 2) / scale,
      y: (frame.scrollTop + frame.clientHeight / 2) / scale,
    };
    scale = Math.min(Math.max(to, fitting()), 2.5);
    picture.setAttribute('width', width * scale);
    picture.setAttribute('height', height * scale);
    frame.scrollTo(x * scale - frame.clientWidth / 2, y * scale - frame.clientHeight / 2);
  }

  const shown = new ResizeObserver(() => {
    shown.disconnect();
    requestAnimationFrame(() => frame.isConnected && zoom(Math.max(fitting(), LEAST_FIT), centre));
  });
  shown.observe(frame);
  const button = (text, label, onclick) => h('button', { type: 'button', 'aria-label': label, onclick }, text);
  return h('figure', {}, frame, h('figcaption', {},
    h('ul', { class: 'legend' }, legend.map(([text, kind]) => h('li', {}, h('span', { class: `swatch ${kind}` }), text))),
    h('div', { class: 'tools' },
      button('−', 'Zoom out', () => zoom(scale / 1.3)),
      button('+', 'Zoom in', () => zoom(scale * 1.3)),
      button('Fit', 'Fit the whole picture', () => zoom(0)))));
}
