// The candidates between two loaded ontologies, to accept or reject.

import { menu, row, submit } from '../fields.js';
import { ends } from '../mapping/evidence.js';
import { review } from '../mapping/review.js';
import { localName } from '../names.js';
import { nothing, panel } from '../panel.js';
import { inputs, iri, select, sparql } from '../sparql.js';

const CANDIDATES_PER_TERM = 3;

export default {
  path: 'mapping',
  title: 'Which terms of two ontologies are the same?',
  lead: 'Review the pairs that Akin proposes, with their evidence. Your decisions are kept in this browser, and download as SSSOM.',
  invitation: 'Choose two of the loaded ontologies.',
  defaults: {},
  needs: ['source', 'target'],
  async fields(state, signal) {
    const graphs = (await ontologies(signal)).map(({ graph, name }) => [graph, name]);
    return row(
      menu('source', 'Source', state, graphs, { size: 'wide' }),
      menu('target', 'Target', state, graphs, { size: 'wide' }),
      submit('Review'));
  },
  async example() {
    const all = await ontologies();
    const bundled = all.filter(({ graph }) => graph.includes('physics'));
    const [source, target] = (bundled.length > 1 ? bundled : all).map(({ graph }) => graph);
    if (!target) {
      throw new Error('Mapping needs two ontologies. Start the server with --data for each.');
    }
    return { source, target };
  },
  results: (state, page) => panel('Candidates', page.signal, ask => load(state, page, ask)),
};

async function ontologies(signal) {
  const rows = await select(sparql`
    SELECT ?graph WHERE {
      GRAPH ?graph { }
      FILTER EXISTS {
        GRAPH ?graph { { [] a owl:Class } UNION { [] a skos:Concept } UNION { [] rdfs:subClassOf [] } UNION { [] skos:broader [] } }
      }
    }
    ORDER BY ?graph`, signal);
  const name = ({ graph }) => localName(graph.replace(/[#/]+$/, ''));
  const isShared = each => rows.some(other => other !== each && name(other) === name(each));
  return rows.map(each => ({ ...each, name: isShared(each) ? each.graph : name(each) }));
}

async function load(state, page, ask) {
  if (state.source === state.target) {
    return { content: nothing('Choose two different ontologies.') };
  }
  const match = (count, ...more) =>
    sparql`(?hit ?confidence) krank:match ${inputs(sparql`?term`, iri(state.target), count, `source=${state.source}`, more)}`;
  // The pair that is kept need not be among a term's best, since those may be taken.
  const rows = await ask(sparql`
    SELECT DISTINCT ?term ?label ?hit ?hitLabel ?confidence ?outcome WHERE {
      {
        SELECT DISTINCT ?term WHERE {
          GRAPH ${iri(state.source)} {
            { ?term ?property [] } UNION { [] ?property ?term }
            FILTER(isIRI(?term))
          }
        }
      }
      MINUS { GRAPH ${iri(state.source)} { ?term owl:deprecated ?flag FILTER(STR(?flag) IN ("true", "1")) } }
      { ${match(CANDIDATES_PER_TERM)} } UNION
      { ${match(1, 'kept=true')} }
      ("outcome" ?outcome) krank:explain ${inputs(sparql`?term ?hit`, ends(state))} .
      BIND(taxo:label(?term) AS ?label)
      BIND(taxo:label(?hit) AS ?hitLabel)
    }
    ORDER BY DESC(?confidence) ?label ?term ?hit`);
  return {
    content: review(rows.map(each => ({ ...each, isProposed: each.outcome === 'kept' })), state, page),
    table: { name: 'candidates', columns: ['term', 'label', 'hit', 'hitLabel', 'confidence', 'outcome'], rows },
  };
}
