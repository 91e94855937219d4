// The views, as the navigation groups them.
//
// A view has a `path` in the address, a `tab`, a `title` and a `lead`. Its state is an object of strings, with
// `defaults`. `fields(state, signal)` makes its form. Once the state has all that the view `needs`,
// `results(state, {signal, remember})` makes its cards; until then it shows its `invitation`, and offers the state that
// `example()` finds.

import clusters from './views/clusters.js';
import editor from './views/editor.js';
import heatMap from './views/heat-map.js';
import mapping from './views/mapping.js';
import nearest from './views/nearest.js';
import nearestRecords from './views/nearest-records.js';
import overlay from './views/overlay.js';
import pair from './views/pair.js';
import sets from './views/sets.js';

export const SECTIONS = [
  { name: 'Terms', views: [pair, nearest, heatMap] },
  { name: 'Sets', views: [sets] },
  { name: 'Records', views: [overlay, nearestRecords, clusters] },
  { name: 'Mapping', views: [mapping] },
  { name: 'SPARQL', views: [editor] },
];
