// Shows the view that the address names: its form, and the results for what the form holds.

import { h, replace } from './dom.js';
import { failure, loading } from './panel.js';
import { currentRoute, link, record } from './route.js';
import { SECTIONS } from './sections.js';

const main = document.getElementById('view');
let running = new AbortController();
let visit = 0;

/** Stops the queries of whatever was shown. */
function restart() {
  running.abort();
  running = new AbortController();
  return running.signal;
}

function tabs(items, isCurrent) {
  return items.map(([text, view]) => h('a', { href: link(view.path), 'aria-current': isCurrent(view) && 'page' }, text));
}

function copyButton() {
  const onclick = async () => {
    // Browsers keep the clipboard from pages that come over plain HTTP from another machine.
    const copied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
    button.textContent = copied ? 'Copied' : 'Copy it from the address bar';
    setTimeout(() => (button.textContent = 'Copy link'), 2500);
  };
  const button = h('button', { type: 'button', 'aria-live': 'polite', onclick }, 'Copy link');
  return button;
}

function invitation(view) {
  const card = h('div', { class: 'card invitation' }, h('p', {}, view.invitation));
  const onclick = () => view.example().then(
    state => (location.hash = link(view.path, state)),
    error => replace(card, failure(error)));
  card.append(view.example ? h('button', { type: 'button', onclick }, 'Show an example') : '');
  return card;
}

function showResults(view, state, place) {
  const signal = restart();
  const remember = changes => record(view.path, Object.assign(state, changes), { isStep: false });
  const isReady = view.needs.every(name => state[name]?.trim());
  replace(place, isReady ? view.results(state, { signal, remember }) : invitation(view));
}

async function show() {
  const thisVisit = ++visit;
  const route = currentRoute();
  const section = SECTIONS.find(each => each.views.some(view => view.path === route.path)) ?? SECTIONS[0];
  const view = section.views.find(each => each.path === route.path) ?? section.views[0];
  const state = { ...view.defaults, ...route.state };
  const results = h('div', { class: 'results' }, loading());
  const heading = h('h1', { tabindex: -1 }, view.title);

  document.title = `${view.title} · Akin`;
  replace(document.getElementById('sections'),
    tabs(SECTIONS.map(each => [each.name, each.views[0]]), first => section.views.includes(first)));
  replace(main,
    section.views.length > 1 && h('nav', { class: 'tabs', 'aria-label': section.name },
      tabs(section.views.map(each => [each.tab, each]), each => each === view)),
    h('div', { class: 'title' }, heading, copyButton(), h('p', {}, view.lead)),
    results);
  if (thisVisit > 1) {
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  const onsubmit = event => {
    event.preventDefault();
    const entered = Object.fromEntries(new FormData(event.target));
    record(view.path, entered, { isStep: true });
    showResults(view, { ...view.defaults, ...entered }, results);
  };
  try {
    const fields = await view.fields(state, restart());
    if (thisVisit === visit) {
      results.before(h('form', { class: 'card', onsubmit }, fields));
      showResults(view, state, results);
    }
  } catch (error) {
    replace(results, failure(error, show));
  }
}

addEventListener('hashchange', show);
show();
