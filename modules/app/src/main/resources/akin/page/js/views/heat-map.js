// A list of terms against itself, in clustered order.

import { measure } from '../choices.js';
import { h } from '../dom.js';
import { share, submit } from '../fields.js';
import { heatMap } from '../grid.js';
import { listForm, listText, namesIn, resolve } from '../lists.js';
import { counted, figure, termName } from '../names.js';
import { nothing, panel, remarks } from '../panel.js';
import { link } from '../route.js';
import { sampleTerms } from '../samples.js';
import { HIERARCHY_DEFAULTS, hierarchyMenus, kept, measureMenu, options } from '../settings.js';
import { inputs, iri, joined, sparql, word } from '../sparql.js';

const MOST_TERMS = 500;

export default {
  path: 'heat-map',
  tab: 'Heat map',
  title: 'Which of these terms go together?',
  lead: 'Every pair of a list is scored, and alike terms are put side by side.',
  invitation: 'Paste a list of terms, such as the result of an enrichment analysis.',
  defaults: { ...HIERARCHY_DEFAULTS, measure: 'lin', least: '0.6' },
  needs: ['terms'],
  fields: state => listForm('terms', 'Terms', state, 'Ids, codes or labels, one to a line. What follows a tab is ignored.', [
    measureMenu(state, { withDistances: true }),
    hierarchyMenus(state),
    share('least', 'Cluster down to', state),
    submit('Draw'),
  ]),
  example: async () => ({ terms: listText(await sampleTerms()) }),
  results: (state, { signal }) => panel('Heat map', signal, ask => load(state, ask)),
};

async function load(state, ask) {
  const names = namesIn(state.terms);
  if (names.length > MOST_TERMS) {
    throw new Error(`The list has ${counted(names.length, 'term')}, and at most ${MOST_TERMS} are drawn. “akin matrix” takes any number.`);
  }
  const { terms: labels, remarks: notes } = await resolve(names, state, ask);
  if (labels.size < 2) {
    return { content: [remarks(notes), nothing('A heat map needs two known terms or more.')] };
  }
  const { isShare, isDistance } = measure(state.measure);
  const places = await arrange([...labels.keys()], state, isDistance, ask);
  const terms = places.map(place => place.term);
  const scores = await scoreAll(terms, state, ask);
  const clusters = d3.groups(places, place => place.representative).map(([, members]) => members);
  const name = index => termName(terms[index], labels.get(terms[index]));
  return {
    content: [remarks(notes), heatMap({
      labels: terms.map(term => labels.get(term)),
      scores,
      groups: isDistance ? [] : clusters.filter(members => members.length > 1).map(members => [members[0].position - 1, members.at(-1).position]),
      range: [0, isShare ? 1 : d3.max(scores.flat()) || 1],
      isDistance,
      describe: (a, b) => [h('strong', {}, figure(scores[a][b])), ' ', name(a), ' and ', name(b)],
      href: (a, b) => link('pair', { a: terms[a], b: terms[b], ...kept(state) }),
    })],
    table: {
      name: 'heat-map',
      columns: ['term', 'label', 'cluster', ...terms],
      rows: places.map(({ term, representative }, a) => ({
        term, label: labels.get(term), cluster: representative, ...Object.fromEntries(d3.zip(terms, scores[a])),
      })),
    },
  };
}

/** The terms in order. A distance has no least similarity to cluster down to. */
function arrange(terms, state, isDistance, ask) {
  const settings = options(state, 'measure', 'ic', 'relations');
  const clusters = sparql`
      { (?term ?representative) taxo:reduce ${inputs(terms.join(' '), Number(state.least), settings, 'linkage=average')} }`;
  return ask(sparql`
    SELECT ?term ?position ?representative WHERE {
      { (?term ?position) taxo:order ${inputs(terms.join(' '), settings)} }${isDistance ? [] : clusters}
    }
    ORDER BY ?position`);
}

async function scoreAll(terms, state, ask) {
  const numbered = terms.map((term, index) => sparql`(${index} ${iri(term)})`);
  const cells = await ask(sparql`
    SELECT ?row ?column ?score WHERE {
      VALUES (?row ?a) { ${numbered} }
      VALUES (?column ?b) { ${numbered} }
      FILTER(?row <= ?column)
      BIND(taxo:${word(state.measure)}(?a, ?b, ${joined(options(state, 'ic', 'relations'), ', ')}) AS ?score)
    }`);
  const scores = terms.map(() => terms.map(() => undefined));
  cells.forEach(({ row: a, column: b, score }) => (scores[a][b] = scores[b][a] = score));
  return scores;
}
