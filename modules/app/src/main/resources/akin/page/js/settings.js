// The options that several views offer, as menus and as the "name=value" strings of a query.

import { choices, measures } from './choices.js';
import { menu } from './fields.js';

const IC_NAMES = {
  seco: 'Seco (descendants)',
  sanchez: 'Sánchez (leaves)',
  zhou: 'Zhou (descendants, depth)',
  depth: 'Depth',
  corpus: 'Corpus (annotations)',
};

export const measureMenu = (state, { withDistances }) =>
  menu('measure', 'Measure', state, measures
    .filter(each => withDistances || !each.isDistance)
    .map(each => [each.key, each.isDistance ? `${each.name} (distance)` : each.name]));

export const hierarchyMenus = state => [
  menu('ic', 'Information content', state, choices.icModels.map(key => [key, IC_NAMES[key] ?? key])),
  menu('relations', 'Links', state, [
    ['is_a,part_of', 'is a, part of'],
    ['is_a', 'is a'],
    ['is_a,part_of,regulates', 'is a, part of, regulates'],
    ['is_a,part_of,exact_match', 'is a, part of, mappings'],
  ]),
];

export const topMenu = state => menu('top', 'Show', state, ['10', '25', '100'].map(count => [count, `${count} hits`]), { size: 'small' });

export const HIERARCHY_DEFAULTS = { ic: 'seco', relations: 'is_a,part_of' };

export const options = (state, ...names) => names.filter(name => state[name]).map(name => `${name}=${state[name]}`);

/** What a link to another view of terms should keep. */
export const kept = ({ measure, ic, relations }) => ({ measure, ic, relations });
