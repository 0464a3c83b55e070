import { TERRAINS } from '../move-parts';

const tableOf = ({ c, pick }) => pick(Object.values(c.tables)) ?? { id: 'nothing', rows: [] };
const row = (pick) => ({ from: 1, to: pick([1, 6]), words: 'Wolves.', ...pick([{}, { once: true }]) });

function ofRow(tools) {
  const { id, rows } = tableOf(tools);
  return { table: id, id: tools.pick(rows)?.id ?? 1 };
}

export default {
  importTables: {
    input: ({ c, pick }) => ({
      tables: [
        {
          name: `Read ${c.nextId}`,
          dice: null,
          rows: [row(pick)],
          replaces: null,
          ground: pick([null, ...TERRAINS]),
        },
      ],
    }),
  },
  saveTable: {
    after: ['saveRegion'],
    input: ({ c, pick }) => ({
      id: null,
      name: `Typed ${c.nextId}`,
      dice: 'd6',
      grounds: [pick([...TERRAINS, ...[...c.regions, ...c.terrains].map(({ id }) => id)])],
    }),
  },
  removeTable: { input: (tools) => ({ id: tableOf(tools).id }) },
  restoreStarterTables: { after: ['removeTable'] },
  saveRow: {
    input: (tools) => ({ ...ofRow(tools), row: row(tools.pick), isMet: tools.pick([true, false]) }),
  },
  removeRow: { input: ofRow },
};
