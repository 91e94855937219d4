// The records of a class, in groups of alike ones.

import { h } from '../dom.js';
import { bound, menu, row, submit } from '../fields.js';
import { counted, termName } from '../names.js';
import { facts, nothing, panel } from '../panel.js';
import { RECORD_DEFAULTS, recordClasses, recordMenus, recordOptions, recordState, sampleRecords } from '../records.js';
import { link } from '../route.js';
import { options } from '../settings.js';
import { inputs, named, sparql } from '../sparql.js';
import { paged } from '../table.js';

const MOST_LISTED = 60;

export default {
  path: 'clusters',
  tab: 'Clusters',
  title: 'Which records go together?',
  lead: 'Each cluster is named by its most typical record. Choose a member to see how it differs from that one.',
  invitation: 'Choose the class whose records to cluster.',
  defaults: { ...RECORD_DEFAULTS, least: '0.8', linkage: 'complete' },
  needs: ['class'],
  fields: async (state, signal) => row(
    menu('class', 'Class', state, (await recordClasses(signal)).map(each => [each.class, `${each.label} (${each.count})`]), { size: 'wide' }),
    bound('least', 'Least similarity', state),
    menu('linkage', 'Reached by', state, [['complete', 'Every pair'], ['average', 'The average'], ['single', 'Any link']], { size: 'medium' }),
    recordMenus(state),
    submit('Cluster')),
  example: async () => ({ class: (await sampleRecords()).class }),
  results: (state, { signal }) => panel('Clusters', signal, ask => load(state, ask)),
};

async function load(state, ask) {
  const rows = await ask(sparql`
    SELECT ?cluster ?record ?label WHERE {
      (?record ?cluster) wsim:cluster ${inputs(named(state.class), Number(state.least), options(state, 'linkage'), recordOptions(state))} .
      BIND(taxo:label(?record) AS ?label)
    }`);
  if (rows.length === 0) {
    return { content: nothing('This class has no records.') };
  }
  const all = d3.sort(d3.group(rows, each => each.cluster).values(), members => -members.length);
  const clusters = all.filter(members => members.length > 1);
  const alone = all.filter(members => members.length === 1).flat();
  const toNearest = each => link('nearest-records', { record: each.record, ...recordState(state) });
  const toOverlay = each => link('overlay', { a: each.cluster, b: each.record, ...recordState(state) });
  const cluster = members => {
    const medoid = members.find(each => each.record === each.cluster);
    const heading = [termName(medoid.record, medoid.label), h('small', { class: 'below' }, counted(members.length, 'record'))];
    return group(heading, members.filter(each => each !== medoid), toOverlay);
  };
  return {
    content: [
      facts([['Records', rows.length], ['Clusters of two or more', clusters.length], ['On their own', alone.length]]),
      clusters.length > 0 && paged(clusters, 24, part => h('div', { class: 'groups' }, part.map(cluster))),
      alone.length > 0 && group('On their own', alone, toNearest),
    ],
    table: { name: 'clusters', columns: ['cluster', 'record', 'label'], rows },
  };
}

/** A record with no IRI has no label, and no link can name it. */
function group(heading, members, href) {
  return h('section', { class: 'group' }, h('h3', {}, heading), h('ul', { class: 'chips' },
    members.slice(0, MOST_LISTED).map(each =>
      h('li', {}, h('a', { href: each.label && href(each), title: each.record }, each.label ?? each.record))),
    members.length > MOST_LISTED && h('li', { class: 'muted' }, `and ${members.length - MOST_LISTED} more in the download`)));
}
