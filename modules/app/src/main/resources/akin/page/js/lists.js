// A pasted list of terms: its field, and what the server makes of each name in it.

import { h } from './dom.js';
import { field, row } from './fields.js';
import { oboId } from './names.js';
import { combobox } from './picker.js';
import { options } from './settings.js';
import { inputs, sparql } from './sparql.js';

const ID = /^(\w+:\S+|[A-Z]+_\d+|[A-Z]\d[\w.]*)$/i;

/** A form with the list on one side, and the other controls beside it. */
export function listForm(name, label, state, hint, controls) {
  const onkeydown = event => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && area.form.requestSubmit();
  const area = h('textarea', { name, rows: 7, spellcheck: 'false', onkeydown }, state[name]);
  const { input, element } = combobox({
    onpick(hit) {
      area.value = `${area.value.trimEnd()}\n${listText([hit])}`.trimStart();
      area.scrollTop = area.scrollHeight;
      input.value = '';
    },
  });
  return h('div', { class: 'columns' },
    field(label, area, { hint }),
    row(field('Add a term to the list', input, { size: 'whole', inside: element }), controls));
}

/** A line for each term: what names it for certain, and then its label for the reader. */
export function listText(rows) {
  return rows.map(({ term, label }) => `${oboId(term) ?? term}\t${label.replace(/\s+/g, ' ')}\n`).join('');
}

/** A line is several ids, or else one name, which ends at a tab so that rows of a table can be pasted. */
export function namesIn(text) {
  return [...new Set(text.split(/[\r\n]+/).map(line => line.trim()).filter(Boolean).flatMap(line => {
    const pieces = line.split(/[\s,;|"']+/).filter(Boolean);
    return pieces.length > 0 && pieces.every(piece => ID.test(piece)) ? pieces : line.split('\t')[0];
  }))];
}

/** The terms that some names stand for, each once, and a remark on each name that is replaced or left out. */
export async function resolve(names, state, ask) {
  const rows = await ask(sparql`
    SELECT DISTINCT ?name ?key ?value ?label WHERE {
      VALUES ?name { ${names} }
      (?key ?value) taxo:explain ${inputs(sparql`?name ?name`, options(state, 'relations'))} .
      FILTER(?key IN ("a", "note", "reason"))
      BIND(taxo:label(?value) AS ?label)
    }`);
  const found = rows.filter(row => row.key === 'a');
  return {
    terms: new Map(found.map(row => [row.value, row.label])),
    remarks: rows.filter(row => row.key !== 'a').map(row => (row.key === 'reason' ? `Left out: ${row.value}` : row.value)),
  };
}
