// The records that are most like one record.

import { row, submit } from '../fields.js';
import { score, termName } from '../names.js';
import { nothing, panel } from '../panel.js';
import { RECORD_DEFAULTS, recordClasses, recordMenus, recordOptions, recordPicker, recordState, sampleRecords } from '../records.js';
import { link } from '../route.js';
import { topMenu } from '../settings.js';
import { inputs, named, sparql } from '../sparql.js';
import { RANK, table } from '../table.js';

export default {
  path: 'nearest-records',
  tab: 'Nearest',
  title: 'What is most like this record?',
  lead: 'Records of its type are ranked by structure, and then by weights. Choose a hit to see both overlaid.',
  invitation: 'Choose a record, such as a patient.',
  defaults: { ...RECORD_DEFAULTS, top: '10' },
  needs: ['record'],
  fields: async (state, signal) =>
    row(recordPicker('record', 'Record', state, await recordClasses(signal)), recordMenus(state), topMenu(state), submit('Find')),
  example: async () => ({ record: (await sampleRecords()).a }),
  results: (state, { signal }) => panel('Nearest records', signal, ask => hits(state, ask)),
};

async function hits(state, ask) {
  const rows = await ask(sparql`
    SELECT ?rank ?hit ?label ?structure ?weight WHERE {
      (?hit ?rank ?structure ?weight) wsim:nearest ${inputs(named(state.record), Number(state.top), recordOptions(state))} .
      BIND(taxo:label(?hit) AS ?label)
    }
    ORDER BY ?rank`);
  const columns = [
    RANK,
    ['Record', each => termName(each.hit, each.label, each.label && link('overlay', { a: state.record, b: each.hit, ...recordState(state) }))],
    ['Structure', each => score(each.structure, 1), 'number'],
    ['Weights', each => score(each.weight, 1), 'number'],
  ];
  return {
    content: rows.length ? table(columns, rows) : nothing('This is no known record, or the only one of its type.'),
    table: { name: 'nearest-records', columns: ['rank', 'hit', 'label', 'structure', 'weight'], rows },
  };
}
