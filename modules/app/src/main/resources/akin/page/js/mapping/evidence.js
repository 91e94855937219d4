// What speaks for one pair: where each term stands in its ontology, and what the matcher found.

import { h } from '../dom.js';
import { score, termName } from '../names.js';
import { panel } from '../panel.js';
import { inputs, iri, named, sparql } from '../sparql.js';
import { table } from '../table.js';

/** Words for the keys of krank:explain. Any other number is shown under its key. */
const SIGNS = {
  exact: 'They share a name',
  words: 'Their names share words',
  'words-in-context': 'The same, less words that parents imply',
  containment: 'One name holds the other',
  distinctive: 'The shared words are distinctive',
  head: 'Their head words agree',
  'all-names': 'Words shared over all synonyms',
  conflict: 'Against: words that contradict each other',
  parents: 'Their parents match',
  children: 'Their children match',
  siblings: 'Their siblings match',
  domain: 'Their domains agree',
  range: 'Their ranges agree',
  signature: 'Both domain and range agree',
  'only-link': 'No other property links those classes',
};
const NO_SIGNS = ['confidence', 'fixed', 'learned', 'threshold'];

export const OUTCOMES = {
  weak: 'below the threshold',
  taken: 'a better pair has one of these terms',
  contradicts: 'it contradicts a better pair',
};

export const ends = state => [`source=${state.source}`, `target=${state.target}`];

export const evidence = (pair, state, signal) => panel('Evidence', signal, ask => load(pair, state, ask));

async function load(pair, state, ask) {
  const rows = await ask(sparql`
    SELECT ?key ?value ?label WHERE {
      (?key ?value) krank:explain ${inputs(named(pair.term), named(pair.hit), ends(state))} .
      BIND(taxo:label(?value) AS ?label)
    }`);
  const context = await ask(sparql`
    SELECT DISTINCT ?term ?kind ?text WHERE {
      VALUES (?graph ?term) { (${iri(state.source)} ${named(pair.term)}) (${iri(state.target)} ${named(pair.hit)}) }
      GRAPH ?graph {
        { (?term ?parent ?relation) taxo:lineage (?term) BIND("parent" AS ?kind) BIND(taxo:label(?parent) AS ?text) } UNION
        { ?term skos:definition|rdfs:comment|<http://purl.obolibrary.org/obo/IAO_0000115> ?text FILTER(isLiteral(?text)) BIND("note" AS ?kind) }
      }
    }`);
  const about = Object.fromEntries(rows.map(each => [each.key, each]));
  const side = (name, term, label) => {
    const texts = kind => context.filter(each => each.term === term && each.kind === kind && each.text).map(each => each.text);
    const shown = about[`${name}-name`];
    return h('div', { class: `side ${name === 'source' ? 'a' : 'b'}` },
      h('h3', {}, termName(term, label)),
      shown && shown.value !== label && h('p', {}, h('small', {}, 'Matched by its name '), shown.value),
      texts('parent').length > 0 && h('p', {}, h('small', {}, 'Under '), texts('parent').join('; ')),
      texts('note').map(text => h('p', { class: 'muted' }, text)));
  };
  const rival = about['rival-source']
    && h('p', {}, h('small', {}, 'The better pair is '), about['rival-source'].label, ' with ', about['rival-target'].label);
  const signs = rows.filter(each => typeof each.value === 'number' && !NO_SIGNS.includes(each.key));
  return {
    content: h('div', { class: 'columns even' },
      h('div', { class: 'stack' }, side('source', pair.term, pair.label), side('target', pair.hit, pair.hitLabel), rival),
      table([['Sign', each => SIGNS[each.key] ?? each.key], ['Strength', each => score(each.value, 1), 'number']], signs, { kind: 'compact' })),
    table: { name: 'evidence', columns: ['key', 'value'], rows },
  };
}
