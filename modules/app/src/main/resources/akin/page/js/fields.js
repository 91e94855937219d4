// A form's controls. Each is named for the part of a view's state that it holds.

import { h, newId } from './dom.js';

export function field(label, control, { hint, size, inside = control } = {}) {
  control.id ||= newId();
  const note = hint && h('small', { id: newId() }, hint);
  if (note) {
    control.setAttribute('aria-describedby', note.id);
  }
  return h('div', { class: `field ${size ?? ''}` }, h('label', { for: control.id }, label), inside, note);
}

/** Each choice is a value and its text. A value that came in a link is offered too, so that the menu never lies. */
export function menu(name, label, state, choices, { size } = {}) {
  const value = state[name] ?? '';
  const all = choices.some(([each]) => each === value) ? choices : [[value, value || 'Choose…'], ...choices];
  const control = h('select', { name, onchange: () => control.form.requestSubmit() },
    all.map(([each, text]) => h('option', { value: each, selected: each === value }, text)));
  return field(label, control, { size });
}

export function bound(name, label, state) {
  const onchange = () => control.form.requestSubmit();
  const control = h('input', { name, type: 'number', min: 0, step: 'any', required: true, onchange });
  control.value = state[name];
  return field(label, control, { size: 'small' });
}

export const submit = text => h('button', { type: 'submit', class: 'primary' }, text);

export const row = (...fields) => h('div', { class: 'fields' }, fields);
