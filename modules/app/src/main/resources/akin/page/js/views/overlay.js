// Two records laid over each other, with where their structure and their weights differ.

import { h } from '../dom.js';
import { row, submit } from '../fields.js';
import { graph } from '../graph.js';
import { figure } from '../names.js';
import { facts, panel, remarks } from '../panel.js';
import { RECORD_DEFAULTS, recordClasses, recordMenus, recordOptions, recordPicker, sampleRecords } from '../records.js';
import { inputs, named, sparql } from '../sparql.js';
import { paged, table } from '../table.js';

export default {
  path: 'overlay',
  tab: 'Compare two',
  title: 'Where do two records differ?',
  lead: 'Both weighted graphs are drawn as one, so that each difference in structure or weight stands out.',
  invitation: 'Choose two records, such as two patients.',
  defaults: RECORD_DEFAULTS,
  needs: ['a', 'b'],
  async fields(state, signal) {
    const classes = await recordClasses(signal);
    return row(
      recordPicker('a', 'First record', state, classes), recordPicker('b', 'Second record', state, classes),
      recordMenus(state), submit('Compare'));
  },
  example: () => sampleRecords().then(({ a, b }) => ({ a, b })),
  results: (state, { signal }) => panel('Both records', signal, ask => load(state, ask)),
};

async function load(state, ask) {
  const pair = inputs(named(state.a), named(state.b), recordOptions(state));
  const rows = await ask(sparql`
    SELECT ?path ?weightA ?weightB ?contribution WHERE {
      (?path ?weightA ?weightB ?contribution) wsim:explain ${pair} .
    }`);
  if (rows[0].contribution === undefined) {
    return { content: remarks([rows[0].path]) };
  }
  const [scores] = await ask(sparql`
    SELECT ?structure ?weight ?similarity WHERE {
      ?structure wsim:structureSimilarity ${pair} .
      ?weight wsim:weightSimilarity ${pair} .
      ?similarity wsim:similarity ${pair} .
    }`);
  const steps = rows.map(lastStep);
  return {
    content: [
      facts([['Structure similarity', figure(scores.structure)], ['Weight similarity', figure(scores.weight)], ['Their product', figure(scores.similarity)]]),
      picture(steps),
      h('details', {}, h('summary', {}, 'Every edge, with its part in the structure similarity'), paged(steps, 200, edges)),
    ],
    table: { name: 'overlay', columns: ['path', 'weightA', 'weightB', 'contribution'], rows },
  };
}

/** A path is the root's label, then /predicate=label for each edge. Labels that differ are a|b, and #2 marks a repeat. */
function lastStep(line) {
  const steps = line.path.split('/');
  const [labels, predicate = ''] = steps.at(-1).replace(/#\d+$/, '').split('=').reverse();
  const names = labels.split('|').map(name => decodeURIComponent(name) || '(no type)');
  const side = line.weightB === undefined ? 'a' : line.weightA === undefined ? 'b' : undefined;
  return { ...line, side, names, predicate: decodeURIComponent(predicate), depth: steps.length - 1, parent: steps.slice(0, -1).join('/') };
}

const weight = value => String(Number(value.toPrecision(3)));

function picture(steps) {
  const edge = ({ path, parent, predicate, side, weightA, weightB }) => {
    const differs = !side && Math.abs(weightA - weightB) > 1e-9;
    return {
      from: parent,
      to: path,
      kind: side ? `${side} dashed` : differs ? 'differs' : '',
      thickness: differs ? 1.5 + 5 * Math.abs(weightA - weightB) : undefined,
      labels: [[[predicate]], differs ? [[weight(weightA), 'a'], [' vs '], [weight(weightB), 'b']] : [[weight(weightA ?? weightB), side]]],
    };
  };
  return graph({
    name: 'Both records as one graph',
    direction: 'LR',
    nodes: steps.map(({ path, names, side }) => ({ id: path, label: names.join(' vs '), kind: side ?? (names.length > 1 ? 'differs' : 'both') })),
    edges: steps.slice(1).map(edge),
    legend: [['in both', 'both'], ['only in the first', 'a'], ['only in the second', 'b'], ['labels differ', 'differs'], ['weights differ; thicker for more', 'line differs']],
  });
}

function edges(steps) {
  const name = ({ predicate, names, depth }) =>
    h('div', { style: { paddingLeft: `${Math.min(depth, 8)}rem` } }, predicate && h('span', { class: 'muted' }, `${predicate}: `), names.join(' vs '));
  const weightOf = key => step => (step[key] === undefined ? h('span', { class: 'muted' }, 'absent') : weight(step[key]));
  return table([
    ['Edge', name, 'value'],
    ['First', weightOf('weightA'), 'number'],
    ['Second', weightOf('weightB'), 'number'],
    ['Part', step => figure(step.contribution), 'number'],
  ], steps);
}
