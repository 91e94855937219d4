// The list of pairs that a curator goes through.

import { h, replace } from '../dom.js';
import { save } from '../download.js';
import { field, row } from '../fields.js';
import { counted, score, shortId, termName } from '../names.js';
import { failure, nothing } from '../panel.js';
import { paged } from '../table.js';
import { decisionsOn, REJECTED } from './decisions.js';
import { evidence, OUTCOMES } from './evidence.js';
import { sssom } from './sssom.js';

const PAGE = 25;
const KEYS = 'On any button below: A accepts, R rejects, E shows the evidence, and the arrows move.';
const EXACT = 'exactMatch';
const PREDICATES = [[EXACT, 'exact'], ['closeMatch', 'close'], ['broadMatch', 'target is broader'], ['narrowMatch', 'target is narrower'], ['relatedMatch', 'related']];

const FILTERS = {
  proposed: ['Proposed pairs', pair => pair.isProposed],
  undecided: ['Proposed, not decided', (pair, verdict) => pair.isProposed && !verdict],
  others: ['Runners-up', pair => !pair.isProposed],
  accepted: ['Accepted', (pair, verdict) => verdict && verdict !== REJECTED],
  rejected: ['Rejected', (pair, verdict) => verdict === REJECTED],
};

export function review(candidates, state, { signal, remember }) {
  const decisions = decisionsOn(state.source, state.target);
  // A pair that was decided stays in view even if newer data no longer gives it.
  const known = new Set(candidates.map(({ term, hit }) => `${term} ${hit}`));
  const pairs = [...candidates, ...decisions.all().filter(({ term, hit }) => !known.has(`${term} ${hit}`))];
  const chosen = filter => pairs.filter(pair => FILTERS[filter][1](pair, decisions.verdict(pair)));

  const progress = h('p', { role: 'status' });
  const withUndecided = h('input', { type: 'checkbox', onchange: tally });
  const exported = () => {
    const taken = new Set(decisions.all().filter(({ verdict }) => verdict === EXACT).flatMap(({ term, hit }) => [term, hit]));
    return [...decisions.all(), ...(withUndecided.checked ? chosen('undecided') : []).filter(({ term, hit }) => !taken.has(term) && !taken.has(hit))];
  };
  const download = h('button', { type: 'button', class: 'primary', onclick: () => save('review.sssom.tsv', sssom(state.source, state.target, exported())) }, 'Download SSSOM');

  function tally() {
    download.disabled = exported().length === 0;
    const [proposed, undecided, accepted, rejected] = ['proposed', 'undecided', 'accepted', 'rejected'].map(filter => chosen(filter).length);
    replace(progress, h('strong', {}, `${undecided.toLocaleString('en')} of ${counted(proposed, 'proposed pair')} to go`), h('span', { class: 'muted' }, ` · ${accepted} accepted · ${rejected} rejected`));
  }

  const list = h('div', { class: 'stack' });
  const narrow = () => {
    remember({ show: show.value, find: find.value, from: '' });
    fill();
  };
  const show = h('select', { onchange: narrow },
    Object.entries(FILTERS).map(([value, [text]]) => h('option', { value, selected: value === state.show }, text)));
  const find = h('input', { type: 'search', value: state.find, placeholder: 'Any label or id', oninput: narrow });

  function fill() {
    const sought = find.value.trim().toLowerCase();
    const listed = chosen(show.value)
      .filter(pair => [pair.label, pair.hitLabel, shortId(pair.term), shortId(pair.hit)].some(text => text.toLowerCase().includes(sought)));
    const draw = part => h('ul', { class: 'review' }, part.map(pair => item(pair, decisions, tally, () => evidence(pair, state, signal))));
    replace(list, listed.length
      ? paged(listed, PAGE, draw, { first: Number(state.from), onturn: from => remember({ from }) })
      : nothing(pairs.length ? 'No pair is in this list.' : 'These two ontologies have no names in common.'));
  }

  tally();
  fill();
  return [
    h('div', { class: 'progress' }, progress, h('label', {}, withUndecided, 'with undecided proposals'), download),
    row(field('Show', show), field('Containing', find), h('small', { class: 'aside' }, KEYS)),
    list,
  ];
}

function item(pair, decisions, ondecision, makeEvidence) {
  const below = h('div', { class: 'below' });
  const button = (text, kind, onclick) => h('button', { type: 'button', class: kind, onclick }, text);
  const accept = button('Accept', 'accept', () => decide(accept.ariaPressed === 'true' ? undefined : EXACT));
  const reject = button('Reject', 'reject', () => decide(reject.ariaPressed === 'true' ? undefined : REJECTED));
  const more = button('Evidence', 'more', () => {
    more.ariaExpanded = String(more.ariaExpanded !== 'true');
    replace(below, more.ariaExpanded === 'true' && makeEvidence());
  });
  const predicate = h('select', { 'aria-label': 'Kind of match', onchange: () => decide(predicate.value) },
    PREDICATES.map(([value, text]) => h('option', { value }, text)));
  const element = h('li', { onkeydown: steer },
    h('div', { class: 'side a' }, termName(pair.term, pair.label)),
    h('div', { class: 'side b' }, termName(pair.hit, pair.hitLabel), OUTCOMES[pair.outcome] && h('small', { class: 'below' }, OUTCOMES[pair.outcome])),
    score(pair.confidence, 1),
    h('div', { class: 'tools', role: 'group', 'aria-label': `${pair.label} and ${pair.hitLabel}` }, more, accept, reject, predicate),
    below);

  function show() {
    const verdict = decisions.verdict(pair);
    const isAccepted = Boolean(verdict) && verdict !== REJECTED;
    accept.ariaPressed = String(isAccepted);
    reject.ariaPressed = String(verdict === REJECTED);
    predicate.hidden = !isAccepted;
    predicate.value = verdict;
  }

  function decide(verdict) {
    try {
      decisions.decide(pair, verdict);
      ondecision();
    } catch (error) {
      replace(below, failure(new Error(`The decision was not saved: ${error.message}`)));
    }
    show();
  }

  function steer(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.localName !== 'button') {
      return;
    }
    const move = neighbour => neighbour?.querySelector(`.${event.target.className || 'more'}`).focus();
    // A key that is held down decides only the pair that was read.
    const settle = verdict => () => {
      if (!event.repeat) {
        decide(verdict);
        move(element.nextElementSibling);
      }
    };
    const action = {
      a: settle(EXACT),
      r: settle(REJECTED),
      e: () => more.click(),
      arrowdown: () => move(element.nextElementSibling),
      arrowup: () => move(element.previousElementSibling),
    }[event.key.toLowerCase()];
    if (action) {
      event.preventDefault();
      action();
    }
  }

  more.ariaExpanded = 'false';
  show();
  return element;
}
