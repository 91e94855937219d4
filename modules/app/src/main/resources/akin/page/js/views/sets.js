// The genes or diseases that are most like a set of terms, and the matches behind each score.

import { choices, measure } from '../choices.js';
import { h, replace } from '../dom.js';
import { menu, submit } from '../fields.js';
import { listForm, listText, namesIn, resolve } from '../lists.js';
import { counted, score, termName } from '../names.js';
import { nothing, panel, remarks } from '../panel.js';
import { picker } from '../picker.js';
import { link } from '../route.js';
import { sampleSet } from '../samples.js';
import { HIERARCHY_DEFAULTS, hierarchyMenus, kept, measureMenu, options, topMenu } from '../settings.js';
import { inputs, named, sparql } from '../sparql.js';
import { RANK, table } from '../table.js';

const COMBINE_NAMES = {
  bma: 'Best-match average',
  bmaPooled: 'Best matches, pooled',
  oneWay: 'One way, from the list',
  bmm: 'The better direction',
  max: 'The best pair',
  average: 'All pairs',
};

export default {
  path: 'sets',
  title: 'Which genes or diseases fit these terms?',
  lead: 'Every annotated entity is ranked against a patient’s or a gene’s terms.',
  invitation: 'Paste a patient’s phenotypes or a gene’s annotations, or name one gene or disease.',
  defaults: { ...HIERARCHY_DEFAULTS, measure: 'lin', combine: 'bma', top: '10' },
  needs: ['terms'],
  fields: state => listForm('terms', 'Terms', state, 'Ids, codes or labels, one to a line. Or one gene or disease.', [
    menu('combine', 'Combine by', state, choices.setMeasures.map(key => [key, COMBINE_NAMES[key] ?? key])),
    measureMenu(state, { withDistances: false }),
    hierarchyMenus(state),
    picker('under', 'Only terms under', state, { placeholder: 'Any term', size: '' }),
    topMenu(state),
    submit('Search'),
  ]),
  example: async () => ({ terms: listText(await sampleSet()) }),
  results(state, page) {
    const detail = h('div', { class: 'stack' });
    return h('div', { class: 'columns' }, panel('Hits', page.signal, ask => hits(state, page, detail, ask)), detail);
  },
};

const settings = state => options(state, 'combine', 'measure', 'ic', 'relations', 'under');

/** The set as a query names it, with its terms if they were listed. */
async function readSet(state, ask) {
  const names = namesIn(state.terms);
  const [entity] = names.length > 1 ? [] : await ask(sparql`
    SELECT ?entity ?label WHERE { ?entity taxo:entity ${inputs(names)} BIND(taxo:label(?entity) AS ?label) }`);
  if (entity) {
    return { set: named(entity.entity), terms: new Map(), remarks: [], owner: entity.label };
  }
  const { terms, remarks: notes } = await resolve(names, state, ask);
  return { set: [...terms.keys()].join(' '), terms, remarks: notes, owner: 'the list' };
}

async function hits(state, { signal, remember }, detail, ask) {
  const given = await readSet(state, ask);
  if (!given.set) {
    return { content: [remarks(given.remarks), nothing('The list has no known term.')] };
  }
  const rows = await ask(sparql`
    SELECT ?entity ?label ?score WHERE {
      (?entity ?score) taxo:search ${inputs(given.set, Number(state.top), settings(state))} .
      BIND(taxo:label(?entity) AS ?label)
    }`);
  if (rows.length === 0) {
    return { content: [remarks(given.remarks), nothing('Nothing loaded is annotated with terms like these. Load annotations, such as a GAF or an HPOA file.')] };
  }
  const most = measure(state.measure).isShare ? 1 : rows[0].score;
  const name = hit => h('button', { type: 'button', class: 'plain' }, termName(hit.entity, hit.label));
  const onclick = hit => {
    remember({ hit: hit.entity });
    show(hit);
    detail.scrollIntoView({ block: 'nearest' });
  };
  const list = table([RANK, ['Gene or disease', name], ['Score', hit => score(hit.score, most), 'number']], rows,
    { rowAttributes: hit => ({ class: 'choosable', onclick: () => onclick(hit) }) });

  function show(hit) {
    list.querySelectorAll('tbody tr').forEach((line, i) => (line.ariaCurrent = rows[i] === hit ? 'true' : null));
    replace(detail, panel(`Best matches in ${hit.label}`, signal, again => matches(given, hit, state, again)));
  }

  show(rows.find(hit => hit.entity === state.hit) ?? rows[0]);
  return { content: [remarks(given.remarks), list], table: { name: 'hits', columns: ['entity', 'label', 'score'], rows } };
}

async function matches(given, hit, state, ask) {
  const best = (x, y) => sparql`(?term ?match ?ancestor ?score) taxo:bestMatch ${inputs(x, y, settings(state))}`;
  const rows = await ask(sparql`
    SELECT ?from ?term ?termLabel ?match ?matchLabel ?ancestor ?ancestorLabel ?score WHERE {
      { ${best(given.set, named(hit.entity))} BIND("query" AS ?from) } UNION
      { ${best(named(hit.entity), given.set)} BIND("hit" AS ?from) }
      BIND(taxo:label(?term) AS ?termLabel)
      BIND(taxo:label(?match) AS ?matchLabel)
      BIND(taxo:label(?ancestor) AS ?ancestorLabel)
    }
    ORDER BY DESC(?from) DESC(?score) ?term`);
  const [ours, theirs] = ['query', 'hit'].map(side => rows.filter(each => each.from === side));
  const unmatched = [...given.terms].filter(([term]) => !ours.some(each => each.term === term)).map(([term, termLabel]) => ({ term, termLabel }));
  const most = measure(state.measure).isShare ? 1 : d3.max(rows, each => each.score);
  const listing = (owner, part) => table([
    [`Term of ${owner}`, each => termName(each.term, each.termLabel), 'half'],
    ['Its best match', each => match(each, state), 'half'],
    ['Score', each => score(each.score, most), 'number'],
  ], part);
  return {
    content: [
      listing(given.owner, [...ours, ...unmatched]),
      h('details', {}, h('summary', {}, `The other way: ${counted(theirs.length, 'term')} of ${hit.label}`), listing('the hit', theirs)),
    ],
    table: { name: 'best-matches', columns: ['from', 'term', 'termLabel', 'match', 'matchLabel', 'ancestor', 'ancestorLabel', 'score'], rows },
  };
}

function match({ term, match: other, matchLabel, ancestor, ancestorLabel }, state) {
  const missing = state.under ? 'none under the chosen term' : 'none that shares an ancestor';
  if (other === undefined || other === term) {
    return h('span', { class: 'muted' }, other ? 'the same term' : missing);
  }
  const how = ancestor === term ? 'narrower' : ancestor === other ? 'broader' : `both under ${ancestorLabel}`;
  return [termName(other, matchLabel, link('pair', { a: term, b: other, ...kept(state) })), h('small', { class: 'below' }, how)];
}
