// A box that suggests terms as one types: a combobox, as WAI-ARIA describes it.

import { h, newId, replace } from './dom.js';
import { field } from './fields.js';
import { code, origin, termName } from './names.js';
import { inputs, isIri, named, select, sparql } from './sparql.js';

const suggestTerms = typed => sparql`
  SELECT ?term ?label WHERE { (?term ?label) taxo:suggest ${inputs(typed, 12)} }`;

/** `suggest` makes a query for ?term and ?label from what is typed, and `onpick` gets the row that is chosen. */
export function combobox({ placeholder = 'A label, a synonym or a code', suggest = suggestTerms, onpick }) {
  const list = h('ul', { id: newId(), role: 'listbox', 'aria-label': 'Suggestions', tabindex: -1, hidden: true });
  const status = h('span', { role: 'status', class: 'unseen' });
  const input = h('input', {
    type: 'text', role: 'combobox', autocomplete: 'off', spellcheck: 'false', placeholder,
    'aria-autocomplete': 'list', 'aria-expanded': 'false', 'aria-controls': list.id,
    oninput: search, onkeydown: steer, onblur: close,
  });
  let hits = [];
  let active = -1;
  let isWanted = false;
  let isAsking = false;

  /** One query at a time, since the server finishes even those that nobody waits for. */
  async function search() {
    hits = [];
    highlight(-1);
    const typed = input.value;
    isWanted = typed.trim() !== '';
    if (!isWanted) {
      close();
    } else if (!isAsking) {
      isAsking = true;
      const patience = setTimeout(() => isWanted && open(remark('Searching…')), 400);
      const answer = await select(suggest(typed)).then(found => ({ found }), error => ({ found: [], error }));
      clearTimeout(patience);
      isAsking = false;
      if (isWanted) {
        await (typed === input.value ? show(answer) : search());
      }
    }
  }

  function show({ found, error }) {
    hits = found;
    open(hits.length ? hits.map(option) : remark(error?.message ?? 'Nothing by that name is loaded.'));
    status.textContent = `${hits.length} suggestions`;
    highlight(hits.length ? 0 : -1);
  }

  const remark = text => h('li', { class: 'muted', role: 'option', 'aria-disabled': 'true' }, text);
  const option = hit => h('li', { id: newId(), role: 'option', onclick: () => pick(hit) },
    termName(hit.term, hit.label, undefined, code(hit.term, hit.label) ?? origin(hit.term)));

  function open(items) {
    replace(list, items);
    list.hidden = false;
    input.setAttribute('aria-expanded', 'true');
  }

  function close() {
    isWanted = false;
    hits = [];
    highlight(-1);
    list.hidden = true;
    input.setAttribute('aria-expanded', 'false');
  }

  function highlight(index) {
    active = index;
    [...list.children].forEach((item, i) => item.setAttribute('aria-selected', i === index));
    input.setAttribute('aria-activedescendant', list.children[index]?.id ?? '');
    list.children[index]?.scrollIntoView({ block: 'nearest' });
  }

  function pick(hit) {
    close();
    onpick(hit);
  }

  function steer(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && hits.length) {
      highlight((active + step + hits.length) % hits.length);
    } else if (step) {
      search();
    } else if (event.key === 'Enter' && active >= 0 && !event.isComposing) {
      pick(hits[active]);
    } else {
      if (event.key === 'Escape' || event.key === 'Enter') {
        close();
      }
      return;
    }
    event.preventDefault();
  }

  // A press would take the focus, and so close the list before the click.
  list.addEventListener('mousedown', event => event.preventDefault());
  return { input, element: h('div', { class: 'combobox' }, input, list, status) };
}

/** A field for one thing. It shows a label, and holds the IRI that was picked, or else what was typed. */
export function picker(name, label, state, { suggest, placeholder, size = 'wide' } = {}) {
  const value = h('input', { type: 'hidden', name, value: state[name] });
  const { input, element } = combobox({
    placeholder,
    suggest,
    onpick(hit) {
      value.value = hit.term;
      input.value = hit.label;
      input.form.requestSubmit();
    },
  });
  input.value = value.value;
  input.addEventListener('input', () => (value.value = input.value.trim()));
  if (isIri(value.value)) {
    // If this fails the IRI stays, and the results say what is wrong.
    select(sparql`SELECT (taxo:label(${named(value.value)}) AS ?label) {}`).then(([found]) => {
      input.value = input.value === state[name] ? found.label ?? input.value : input.value;
    }, () => {});
  }
  return field(label, input, { size, inside: [element, value] });
}
