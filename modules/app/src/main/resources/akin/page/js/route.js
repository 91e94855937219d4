// The part of the address after # holds a view and all its inputs, so a link restores it and no log sees it.

export function link(path, state = {}) {
  const given = Object.entries(state).filter(([, value]) => value !== undefined && value !== '');
  return `#/${path}${given.length ? '?' : ''}${new URLSearchParams(given)}`;
}

export function currentRoute() {
  const [, path, parameters] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/s);
  return { path, state: Object.fromEntries(new URLSearchParams(parameters)) };
}

/** Changes the address without drawing the view again. */
export function record(path, state, { isStep }) {
  const address = link(path, state);
  if (address !== location.hash) {
    history[isStep ? 'pushState' : 'replaceState'](null, '', address);
  }
}
