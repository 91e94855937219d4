// A list of terms against itself, in clustered order.

import { measure } from '../choices.js';
import { h } from '../dom.js';
import { bound, submit } from '../fields.js';
import { heatMap } from '../grid.js';
import { listForm, listText, namesIn, resolve } from '../lists.js';
import { counted, figure, termName } from '../names.js';
import { nothing, panel, remarks } from '../panel.js';
import { link } from '../route.js';
import { sampleTerms } from '../samples.js';
import { HIERARCHY_DEFAULTS, hierarchyMenus, kept, measureMenu, options } from '../settings.js';
import { inputs, joined, named, sparql, word } from '../sparql.js';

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
    bound('least', 'Cluster down to', state),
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
  const { terms, representatives } = await arrange([...labels.keys()].join(' '), state, isDistance, ask);
  const scores = await scoreAll(terms, state, ask);
  const groups = d3.groups(terms.keys(), index => representatives.get(terms[index]))
    .filter(([representative, places]) => representative && places.length > 1)
    .map(([representative, places]) => ({ start: places[0], end: places.at(-1) + 1, label: labels.get(representative) }));
  const name = index => termName(terms[index], labels.get(terms[index]));
  return {
    content: [remarks(notes), heatMap({
      labels: terms.map(term => labels.get(term)),
      scores,
      groups,
      range: [0, isShare ? 1 : d3.max(scores.flat()) || 1],
      isDistance,
      describe: (a, b) => [h('strong', {}, figure(scores[a][b])), ' ', name(a), ' and ', name(b)],
      href: (a, b) => link('pair', { a: terms[a], b: terms[b], ...kept(state) }),
    })],
    table: {
      name: 'heat-map',
      columns: ['term', 'label', 'cluster', ...terms],
      rows: terms.map((term, a) => ({
        term, label: labels.get(term), cluster: representatives.get(term), ...Object.fromEntries(d3.zip(terms, scores[a])),
      })),
    },
  };
}

/** The terms in order, and the representative of each. A distance has no least similarity to cluster down to. */
async function arrange(set, state, isDistance, ask) {
  const settings = options(state, 'measure', 'ic', 'relations');
  const order = await ask(sparql`
    SELECT ?term WHERE { (?term ?position) taxo:order ${inputs(set, settings)} } ORDER BY ?position`);
  const groups = isDistance ? [] : await ask(sparql`
    SELECT * WHERE { (?term ?representative) taxo:reduce ${inputs(set, Number(state.least), settings, 'linkage=average')} }`);
  return { terms: order.map(each => each.term), representatives: new Map(groups.map(each => [each.term, each.representative])) };
}

/** One result for each row, with "column=score" for each cell, is far less to send than one for each cell. */
async function scoreAll(terms, state, ask) {
  const numbered = terms.map((term, index) => sparql`(${index} ${named(term)})`);
  const rows = await ask(sparql`
    SELECT ?row (GROUP_CONCAT(CONCAT(STR(?column), "=", STR(?score))) AS ?cells) WHERE {
      VALUES (?row ?a) { ${numbered} }
      VALUES (?column ?b) { ${numbered} }
      BIND(taxo:${word(state.measure)}(?a, ?b, ${joined(options(state, 'ic', 'relations'), ', ')}) AS ?score)
      FILTER(?row <= ?column && BOUND(?score))
    }
    GROUP BY ?row`);
  const scores = terms.map(() => terms.map(() => undefined));
  for (const { row, cells = '' } of rows) {
    for (const [, column, score] of cells.matchAll(/(\d+)=(\S+)/g)) {
      scores[row][column] = scores[column][row] = Number(score);
    }
  }
  return scores;
}
