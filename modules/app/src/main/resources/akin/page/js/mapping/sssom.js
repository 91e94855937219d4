// Writes decisions and proposals as SSSOM TSV.

import { tsv } from '../download.js';
import { oboId } from '../names.js';
import { REJECTED } from './decisions.js';

const COLUMNS = [
  'subject_id', 'subject_label', 'predicate_id', 'predicate_modifier', 'object_id', 'object_label',
  'mapping_justification', 'mapping_date', 'confidence',
];

/** A rejected pair is stated as not an exact match. A pair with no verdict is the matcher's own, with its confidence. */
export function sssom(source, target, pairs) {
  const prefixes = new Map([['http://www.w3.org/2004/02/skos/core#', 'skos'], ['https://w3id.org/semapv/vocab/', 'semapv']]);
  const rows = d3.sort(pairs, pair => pair.term, pair => pair.hit).map(({ term, label, hit, hitLabel, verdict, date, confidence }) => ({
    subject_id: curie(term, prefixes),
    subject_label: label,
    predicate_id: `skos:${verdict && verdict !== REJECTED ? verdict : 'exactMatch'}`,
    predicate_modifier: verdict === REJECTED ? 'Not' : '',
    object_id: curie(hit, prefixes),
    object_label: hitLabel,
    mapping_justification: verdict ? 'semapv:ManualMappingCuration' : 'semapv:CompositeMatching',
    mapping_date: date,
    confidence,
  }));
  const header = [
    'curie_map:',
    ...[...prefixes].map(([namespace, prefix]) => `  ${JSON.stringify(prefix)}: ${JSON.stringify(namespace)}`),
    `mapping_set_id: "urn:akin:review:${encodeURIComponent(source)}:${encodeURIComponent(target)}"`,
    'license: "https://w3id.org/sssom/license/unspecified"',
  ];
  return header.map(line => `#${line}\n`).join('') + tsv(COLUMNS, rows);
}

/** Adds a prefix for a new namespace: its last word that SSSOM doesn't reserve, with a number if that is taken. */
function curie(iri, prefixes) {
  const local = oboId(iri)?.split(':')[1] ?? iri.match(/[^#/:]*\/?$/)[0];
  const namespace = iri.slice(0, iri.length - local.length);
  if (!prefixes.has(namespace)) {
    const word = namespace.match(/[A-Za-z][A-Za-z0-9]*/g).findLast(each => !/^(owl|rdfs?|sssom|https?)$/i.test(each)) ?? 'ns';
    const taken = new Set(prefixes.values());
    prefixes.set(namespace, [word, ...d3.range(2, taken.size + 2).map(number => word + number)].find(each => !taken.has(each)));
  }
  return `${prefixes.get(namespace)}:${local}`;
}
