// Any query, with the examples from queries/.

import { choices } from '../choices.js';
import { h } from '../dom.js';
import { save } from '../download.js';
import { field, row, submit } from '../fields.js';
import { counted, oboId } from '../names.js';
import { nothing, panel } from '../panel.js';
import { plainRow, send } from '../sparql.js';
import { paged, table } from '../table.js';

const MOST_SHOWN = 200_000;

export default {
  path: 'sparql',
  title: 'Ask anything in SPARQL',
  lead: 'Start from an example, or from the query behind any result on the other pages.',
  invitation: 'Run the query to see its results here.',
  defaults: {},
  needs: ['query'],
  fields,
  results: (state, { signal }) => panel('Results', signal, async () => present(await send(state.query, signal))),
};

function fields(state) {
  const opening = choices.examples.find(example => example.name === 'nearest');
  const value = h('input', { type: 'hidden', name: 'query' });
  const holder = h('div', { class: 'editor' });
  const run = () => value.form.requestSubmit();
  const editor = CodeMirror(holder, {
    mode: 'application/sparql-query',
    theme: 'akin',
    inputStyle: 'textarea',
    lineNumbers: true,
    lineWrapping: true,
    screenReaderLabel: 'Query',
    // Tab moves on, as everywhere else on the page.
    extraKeys: { 'Ctrl-Enter': run, 'Cmd-Enter': run, Tab: false, 'Shift-Tab': false },
  });
  editor.on('change', () => (value.value = editor.getValue()));
  editor.setValue(state.query ?? opening?.query ?? '');
  new ResizeObserver(() => requestAnimationFrame(() => editor.refresh())).observe(holder);

  const onchange = () => examples.value && editor.setValue(choices.examples[examples.value].query);
  const examples = h('select', { onchange },
    h('option', { value: '' }, 'Choose…'),
    choices.examples.map((example, index) => h('option', { value: index }, example.name.replaceAll('-', ' '))));
  return [holder, value, row(field('Examples', examples), h('small', { class: 'aside' }, 'Ctrl+Enter also runs it.'), submit('Run'))];
}

function present(answer) {
  if (answer.turtle !== undefined) {
    const isLong = answer.turtle.length > MOST_SHOWN;
    return {
      content: [
        h('pre', { tabindex: 0 }, answer.turtle.slice(0, MOST_SHOWN), isLong && '\n… The download has the rest.'),
        h('button', { type: 'button', onclick: () => save('results.ttl', answer.turtle) }, 'Download Turtle'),
      ],
    };
  }
  const columns = answer.results ? answer.head.vars : ['answer'];
  const rows = answer.results?.bindings.map(plainRow) ?? [{ answer: String(answer.boolean) }];
  const cell = value => (typeof value === 'string' ? h('span', { title: oboId(value) && value }, oboId(value) ?? value) : value);
  const isNumeric = name => rows.some(each => typeof each[name] === 'number') && rows.every(each => typeof each[name] !== 'string');
  const shown = columns.map(name => [`?${name}`, each => cell(each[name]), isNumeric(name) ? 'number' : 'value']);
  return {
    content: rows.length
      ? [h('p', { class: 'muted' }, counted(rows.length, 'row')), paged(rows, 100, part => table(shown, part, { kind: 'raw' }))]
      : nothing('The query has no rows.'),
    table: { name: 'results', columns, rows },
  };
}
