// Terms to try a view with, out of whatever is loaded.

import { inputs, select, sparql } from './sparql.js';

/** Lists for well-known ontologies. Each starts with a pair that has an instructive common ancestor. */
const FAMILIAR = [
  ['GO:0006915', 'GO:0070266', 'GO:0006914', 'GO:0006412', 'GO:0006281', 'GO:0012501', 'GO:0006260', 'GO:0016236',
    'GO:0006310', 'GO:0006414', 'GO:0008219', 'GO:0006413'],
  ['HP:0001166', 'HP:0001156', 'HP:0001083', 'HP:0000545', 'HP:0002616', 'HP:0001634', 'HP:0002650', 'HP:0000767'],
  ['E11.9', 'E10.21', 'E11.21', 'I10', 'I11.0', 'I50.9', 'J45.909', 'J44.9'],
];

/** A patient with signs of Marfan syndrome, and a gene that repairs DNA. */
const FAMILIAR_SETS = [
  ['HP:0001166', 'HP:0001083', 'HP:0002616', 'HP:0000767', 'HP:0002650'],
  ['GO:0006302', 'GO:0000077', 'GO:0006310', 'GO:0003684', 'GO:0005634'],
];

/** The first list that is mostly loaded and that meets a condition on ?term. */
async function firstLoaded(lists, condition = []) {
  for (const names of lists) {
    const known = await select(sparql`
      SELECT ?term ?label WHERE {
        VALUES ?name { ${names} }
        ?term taxo:term (?name) . ${condition}
        BIND(taxo:label(?term) AS ?label)
      }`);
    if (known.length > names.length / 2) {
      return known;
    }
  }
  return undefined;
}

/** At least two terms, as rows with ?term and ?label. */
export const sampleTerms = async () => await firstLoaded(FAMILIAR) ?? anyAlikeTerms();

export const sampleSet = async () =>
  await firstLoaded(FAMILIAR_SETS, sparql`FILTER EXISTS { [] taxo:annotation ?term }`) ?? termsOfAnyEntity();

async function anyAlikeTerms() {
  const alike = await select(sparql`
    SELECT ?term ?label WHERE {
      { SELECT ?seed { ?child rdfs:subClassOf|skos:broader ?parent . ?seed taxo:term (?child) FILTER(isIRI(?parent)) } LIMIT 1 }
      (?term ?score) taxo:nearest ${inputs(sparql`?seed`, 10)}
      BIND(taxo:label(?term) AS ?label)
    }`);
  if (alike.length < 2) {
    throw new Error('No hierarchy is loaded. Start the server with --data FILE or --store DIR.');
  }
  return alike;
}

async function termsOfAnyEntity() {
  const terms = await select(sparql`
    SELECT DISTINCT ?term ?label WHERE {
      { SELECT ?entity { ?entity taxo:annotation [] } LIMIT 1 }
      ?entity taxo:annotation ?stated .
      ?term taxo:term (?stated) .
      BIND(taxo:label(?term) AS ?label)
    }
    LIMIT 5`);
  if (terms.length === 0) {
    throw new Error('No annotations are loaded. Load some, such as a GAF or an HPOA file.');
  }
  return terms;
}
