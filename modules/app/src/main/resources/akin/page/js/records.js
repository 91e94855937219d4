// What the views of records share: the classes that have instances, a picker, and the options.

import { choices, measure } from './choices.js';
import { menu } from './fields.js';
import { picker } from './picker.js';
import { options } from './settings.js';
import { inputs, named, select, sparql } from './sparql.js';

export const RECORD_DEFAULTS = { labels: 'exact', numbers: 'exact', edge: 'manhattan' };

export const recordOptions = state => options(state, ...Object.keys(RECORD_DEFAULTS));

export const recordState = ({ labels, numbers, edge }) => ({ labels, numbers, edge });

export const recordMenus = state => [
  menu('labels', 'Labels match', state,
    choices.labelMeasures.map(key => [key, key === 'exact' ? 'Exactly' : `In part, by ${measure(key).name}`])),
  menu('numbers', 'Numbers match', state, [['exact', 'Exactly'], ['range', 'In part, by range']], { size: 'medium' }),
  menu('edge', 'Weights by', state, [['manhattan', 'Difference'], ['minmax', 'Ratio']], { size: 'small' }),
];

/** Rows of ?class, ?label and ?count. Classes whose instances are marked as records or have weights come first. */
export const recordClasses = signal => select(sparql`
  SELECT ?class ?label ?count WHERE {
    {
      SELECT ?class (COUNT(?record) AS ?count) (SAMPLE(?record) AS ?one) WHERE {
        { SELECT DISTINCT ?class { [] a ?class } }
        FILTER(isIRI(?class) && !REGEX(STR(?class), "^http://www.(w3.org|geneontology.org/formats)/"))
        ?record a ?class .
        FILTER(isIRI(?record))
      }
      GROUP BY ?class
    }
    BIND(EXISTS { { ?one wsim:record [] } UNION { ?one ?edge [ wsim:weight [] ] } } AS ?isWeighted)
    BIND(taxo:label(?class) AS ?label)
  }
  ORDER BY DESC(?isWeighted) DESC(?count) ?label`, signal);

export function recordPicker(name, label, state, classes) {
  const suggest = typed => sparql`
    SELECT DISTINCT ?term ?label WHERE {
      VALUES ?class { ${classes.map(each => named(each.class))} }
      ?term a ?class .
      BIND(taxo:label(?term) AS ?label)
      FILTER(isIRI(?term) && CONTAINS(LCASE(CONCAT(?label, " ", REPLACE(STR(?term), "^.*[/#]", ""))), LCASE(${typed.trim()})))
    }
    LIMIT 12`;
  return picker(name, label, state, { suggest, placeholder: 'A record’s label or id' });
}

/** A class, and two of its records that differ. */
export async function sampleRecords() {
  const [first] = (await recordClasses()).filter(each => each.count > 1);
  const [pair] = !first ? [] : await select(sparql`
    SELECT ?a ?b WHERE {
      { SELECT ?a { ?a a ${named(first.class)} FILTER(isIRI(?a)) } ORDER BY ?a LIMIT 1 }
      (?b ?rank ?structure ?weight) wsim:nearest ${inputs(sparql`?a`, 50)}
    }
    ORDER BY DESC(?structure < 1) DESC(?weight < 1) ?rank
    LIMIT 1`);
  if (!pair) {
    throw new Error('No records are loaded. A record is any resource with a type, and all that it leads to.');
  }
  return { ...pair, class: first.class };
}
