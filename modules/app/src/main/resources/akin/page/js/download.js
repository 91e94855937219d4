// Saves results as files.

import { h } from './dom.js';

export function save(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Rows of objects as tab-separated text, with a header. No value is an empty cell. */
export function tsv(columns, rows) {
  return [columns, ...rows.map(row => columns.map(column => row[column]))]
    .map(cells => `${cells.map(cell).join('\t')}\n`)
    .join('');
}

/** Text stays in its cell, and stays text in a spreadsheet, as on the command line. */
function cell(value = '') {
  return typeof value === 'number' ? value : value.replace(/\p{Cc}/gu, ' ').replace(/^\s*[=+\-@"]/, "'$&");
}
