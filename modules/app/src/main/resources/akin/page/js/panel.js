// A card of results, with its loading and error states, the queries behind it, and its download.

import { h, newId, replace } from './dom.js';
import { save, tsv } from './download.js';
import { link } from './route.js';
import { queryText, select } from './sparql.js';

/**
 * `load` gets a function that runs a query, and returns {content, table}. The table is what the card downloads:
 * {name, columns, rows}. Once `signal` aborts, the card is left as it is.
 */
export function panel(title, signal, load) {
  const heading = h('h2', { id: newId() }, title);
  const tools = h('div', { class: 'tools' });
  const body = h('div', { class: 'body' });
  const footer = h('footer', {});
  const card = h('section', { class: 'card', 'aria-labelledby': heading.id }, h('header', {}, heading, tools), body, footer);

  async function fill() {
    const queries = [];
    const ask = query => {
      queries.push(queryText(query));
      return select(query, signal);
    };
    card.setAttribute('aria-busy', 'true');
    replace(body, loading());
    try {
      const { content, table } = await load(ask);
      replace(body, content);
      replace(tools, table && downloadButton(table));
    } catch (error) {
      replace(body, !signal.aborted && failure(error, fill));
    }
    replace(footer, queries.length > 0 && behind(queries));
    card.setAttribute('aria-busy', 'false');
  }

  fill();
  return card;
}

export const loading = () => h('p', { class: 'loading', role: 'status' }, 'Working…');

export const failure = (error, retry) => h('div', { class: 'notice error', role: 'alert' },
  h('p', {}, error.message), retry && h('button', { type: 'button', onclick: retry }, 'Try again'));

export const nothing = text => h('p', { class: 'nothing' }, text);

/** What the reader should know about a result: what was left out, or replaced. */
export function remarks(texts, heading) {
  return texts.length > 0 && h('div', { class: 'notice', role: 'status' },
    heading && h('strong', {}, heading),
    texts.length > 1 ? h('ul', { tabindex: 0 }, texts.map(text => h('li', {}, text))) : h('p', {}, texts[0]));
}

export function facts(entries) {
  return h('dl', { class: 'facts' },
    entries.filter(Boolean).map(([name, value]) => h('div', {}, h('dt', {}, name), h('dd', {}, value))));
}

function downloadButton({ name, columns, rows }) {
  return h('button', { type: 'button', onclick: () => save(`${name}.tsv`, tsv(columns, rows)) }, 'Download TSV');
}

function behind(queries) {
  return h('details', { class: 'queries' },
    h('summary', {}, queries.length > 1 ? 'The queries behind this' : 'The query behind this'),
    queries.map(query => [
      h('pre', { tabindex: 0 }, query),
      h('a', { href: link('sparql', { query }) }, 'Open in the editor'),
    ]));
}
