// The terms that are most like one term.

import { measure } from '../choices.js';
import { row, submit } from '../fields.js';
import { resolve } from '../lists.js';
import { score, termName } from '../names.js';
import { nothing, panel, remarks } from '../panel.js';
import { picker } from '../picker.js';
import { link } from '../route.js';
import { sampleTerms } from '../samples.js';
import { HIERARCHY_DEFAULTS, hierarchyMenus, kept, measureMenu, options, topMenu } from '../settings.js';
import { inputs, named, sparql } from '../sparql.js';
import { RANK, table } from '../table.js';

export default {
  path: 'nearest',
  tab: 'Nearest',
  title: 'What is most like this term?',
  lead: 'Every term of its taxonomy is scored. Choose a hit to see why it is near.',
  invitation: 'Choose a term. Type any part of a label, a synonym or a code.',
  defaults: { ...HIERARCHY_DEFAULTS, measure: 'lin', top: '10' },
  needs: ['term'],
  fields: state => row(
    picker('term', 'Term', state), measureMenu(state, { withDistances: true }), hierarchyMenus(state), topMenu(state), submit('Find')),
  example: async () => ({ term: (await sampleTerms())[0].term }),
  results: (state, { signal }) => panel('Nearest terms', signal, ask => hits(state, ask)),
};

async function hits(state, ask) {
  const given = await resolve([state.term], state, ask);
  const [term] = given.terms.keys();
  if (!term) {
    return { content: remarks(given.remarks) };
  }
  const rows = await ask(sparql`
    SELECT ?hit ?label ?score ?ancestor ?ancestorLabel WHERE {
      (?hit ?score) taxo:nearest ${inputs(named(term), Number(state.top), options(state, 'measure', 'ic', 'relations'))} .
      BIND(taxo:commonAncestor(${named(term)}, ?hit, ${`ic=${state.ic}`}, ${`relations=${state.relations}`}) AS ?ancestor)
      BIND(taxo:label(?hit) AS ?label)
      BIND(taxo:label(?ancestor) AS ?ancestorLabel)
    }`);
  const { name, isShare, isDistance } = measure(state.measure);
  const most = isShare ? 1 : isDistance ? 0 : rows[0]?.score;
  const columns = [
    RANK,
    ['Term', each => termName(each.hit, each.label, link('pair', { a: term, b: each.hit, ...kept(state) }))],
    ['Common ancestor', each => each.ancestorLabel ?? 'the virtual root', 'optional muted'],
    [name, each => score(each.score, most), 'number'],
  ];
  return {
    content: [remarks(given.remarks), rows.length ? table(columns, rows) : nothing('No other term has a score with this one.')],
    table: { name: 'nearest', columns: ['hit', 'label', 'score', 'ancestor', 'ancestorLabel'], rows },
  };
}
