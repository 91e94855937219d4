// The measures, models and example queries that the server has, with words to show them by.

export const choices = await (await fetch('page/choices.json')).json();

/** For each measure: its name, what it goes by, and whether it lies within 0 and 1. */
const MEASURES = {
  lin: ['Lin', 'shared information, as a share', true],
  resnik: ['Resnik', 'information in the common ancestor'],
  faith: ['FaITH', 'shared over all information', true],
  relevance: ['Relevance', 'Lin, less for a general ancestor', true],
  jiangConrath: ['Jiang–Conrath', 'information not shared'],
  wang: ['Wang', 'shared ancestors, by nearness', true],
  jaccard: ['Jaccard', 'shared over all ancestors', true],
  phenodigm: ['PhenoDigm', 'Resnik and Jaccard together'],
  wuPalmer: ['Wu–Palmer', 'depth of the common ancestor', true],
  li: ['Li', 'path and depth together', true],
  path: ['Path', 'one over the terms on the path', true],
  pathLinear: ['Linear path', 'twice the levels, less the path'],
  leacockChodorow: ['Leacock–Chodorow', 'the path, scaled by the levels'],
  alMubaidNguyen: ['Al-Mubaid–Nguyen', 'the path, longer near the root'],
  rada: ['Rada', 'links on the shortest path'],
};

export function measure(key) {
  const [name, gist, isShare] = Object.hasOwn(MEASURES, key) ? MEASURES[key] : [key, ''];
  return { key, name, gist, isShare, isDistance: choices.distances.includes(key) };
}

export const measures = [...new Set([...Object.keys(MEASURES), ...choices.measures])]
  .filter(key => choices.measures.includes(key))
  .map(measure);
