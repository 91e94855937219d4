// Two terms: their ancestors as a graph, and their score under every measure.

import { measures } from '../choices.js';
import { h } from '../dom.js';
import { row, submit } from '../fields.js';
import { graph } from '../graph.js';
import { code, figure, score, termName } from '../names.js';
import { facts, nothing, panel, remarks } from '../panel.js';
import { picker } from '../picker.js';
import { link } from '../route.js';
import { sampleTerms } from '../samples.js';
import { HIERARCHY_DEFAULTS, hierarchyMenus, kept, options } from '../settings.js';
import { inputs, isIri, joined, named, sparql, word } from '../sparql.js';
import { table } from '../table.js';

export default {
  path: 'pair',
  tab: 'Compare two',
  title: 'How alike are two terms?',
  lead: 'See the ancestor that they share, and their score under every measure.',
  invitation: 'Choose two terms. Type any part of a label, a synonym or a code.',
  defaults: HIERARCHY_DEFAULTS,
  needs: ['a', 'b'],
  fields: state => row(picker('a', 'First term', state), picker('b', 'Second term', state), hierarchyMenus(state), submit('Compare')),
  example: async () => {
    const [a, b] = await sampleTerms();
    return { a: a.term, b: b.term };
  },
  results: (state, { signal }) => h('div', { class: 'columns main-first' },
    panel('Ancestors', signal, ask => ancestors(state, ask)),
    panel('Scores', signal, ask => scores(state, ask))),
};

const pairOf = state => inputs(named(state.a), named(state.b), options(state, 'ic', 'relations'));

async function scores(state, ask) {
  const calls = measures.map(({ key }) => sparql`{ BIND(${key} AS ?measure) ?score taxo:${word(key)} ${pairOf(state)} }`);
  const rows = await ask(sparql`
    SELECT ?measure ?score WHERE {
      ${joined(calls, ' UNION\n      ')}
    }`);
  if (rows.every(each => each.score === undefined)) {
    return { content: nothing('These two have no score, which is not the same as a score of 0.') };
  }
  const values = new Map(rows.map(each => [each.measure, each.score]));
  const name = each => h('span', { class: 'measure' }, each.name, h('small', {}, each.gist));
  const part = (heading, isDistance) => table(
    [[heading, name], ['Score', each => score(values.get(each.key), each.isShare ? 1 : 0), 'number']],
    measures.filter(each => each.isDistance === isDistance),
    { kind: 'compact' });
  return {
    content: [part('Similarity: higher is nearer', false), part('Distance: lower is nearer', true)],
    table: { name: 'scores', columns: ['measure', 'score'], rows },
  };
}

async function ancestors(state, ask) {
  const lines = await ask(sparql`
    SELECT ?key ?value ?label WHERE {
      (?key ?value) taxo:explain ${pairOf(state)} .
      BIND(taxo:label(?value) AS ?label)
    }`);
  const about = Object.fromEntries(lines.map(line => [line.key, line]));
  const notes = remarks(lines.filter(line => ['note', 'reason'].includes(line.key)).map(line => line.value));
  if (!about.a || !about.b) {
    return { content: notes };
  }
  const links = await ask(sparql`
    SELECT ?side ?child ?childLabel ?relation ?parent ?parentLabel WHERE {
      VALUES (?side ?term) { ("a" ${named(about.a.value)}) ("b" ${named(about.b.value)}) }
      (?child ?parent ?relation) taxo:lineage ${inputs(sparql`?term`, options(state, 'relations'))} .
      BIND(taxo:label(?child) AS ?childLabel)
      BIND(taxo:label(?parent) AS ?parentLabel)
    }`);
  return {
    content: [notes, about.ancestor && summary(about), picture(about, links, state)],
    table: { name: 'ancestors', columns: ['side', 'child', 'childLabel', 'relation', 'parent', 'parentLabel'], rows: links },
  };
}

function summary(about) {
  return facts([
    ['Most informative common ancestor', termName(about.ancestor.value, about.ancestor.label)],
    ['Its information content', figure(about.icAncestor?.value)],
    ['Links between the two', figure(about.links.value)],
  ]);
}

function picture(about, links, state) {
  const nodes = new Map();
  // Two unrelated taxonomies may each have a virtual root, and it has no IRI to tell them by.
  const idOf = (term, side) => (isIri(term) || about.root ? term : term + side);
  const add = (term, label, side) => {
    const node = nodes.get(idOf(term, side)) ?? { id: idOf(term, side), term, label: label ?? term, sides: new Set() };
    node.sides.add(side);
    return nodes.set(node.id, node).get(node.id);
  };
  for (const side of ['a', 'b']) {
    const own = links.filter(each => each.side === side);
    add(own[0]?.child ?? (about.root ?? about[side]).value, about[side].label, side).end ??= side;
    own.forEach(each => add(each.parent, each.parentLabel, side));
  }
  const sideOf = node => (node.sides.size > 1 ? 'both' : [...node.sides][0]);
  const kindOf = node => [node.end ?? sideOf(node), node.end && 'end', node.id === about.ancestor?.value && 'ancestor'];
  return graph({
    name: 'The ancestors of both terms',
    direction: 'BT',
    focus: nodes.has(about.ancestor?.value) ? about.ancestor.value : undefined,
    nodes: [...nodes.values()].map(node => ({
      id: node.id,
      label: node.label,
      detail: code(node.term, node.label),
      kind: kindOf(node).filter(Boolean).join(' '),
      href: isIri(node.term) && link('nearest', { term: node.term, ...kept(state) }),
    })),
    edges: links.map(({ side, child, parent, relation }) =>
      ({ from: child, to: idOf(parent, side), kind: relation === 'is_a' ? '' : 'dashed' })),
    legend: [
      ['first term', 'a end'], ['second term', 'b end'], ['common ancestor', 'ancestor'], ['shared', 'both'],
      ['is a', 'line'], links.some(each => each.relation !== 'is_a') && [otherLinks(state), 'line dashed'],
    ].filter(Boolean),
  });
}

const otherLinks = state => state.relations.split(',')
  .filter(name => !['is_a', 'exact_match'].includes(name.trim())).join(', ').replaceAll('_', ' ');
