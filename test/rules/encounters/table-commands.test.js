import { describe, expect, test } from 'vitest';
import { previewTables } from '../../../src/views/imports/tables';
import { circumstancesOf, markSeen, tableFor } from '../../../src/rules/encounters/tables';
import { answerQuery } from '../../../src/views/queries';
import { Party } from '../../party';

const ELK = [{ from: 1, to: 1, words: 'Elk' }];
const bring = (party, name, more = {}) =>
  party.do({
    type: 'importTables',
    tables: [{ name, dice: null, rows: ELK, replaces: null, ground: null, ...more }],
  });
const called = ({ c }, name) => Object.values(c.tables).find((table) => table.name === name);
const ask = ({ c }, name, input) => answerQuery(c, { name, input });
const pasted = ({ c }, ...texts) =>
  previewTables(
    c,
    c.groups[0],
    texts.map((text) => new File([text], '')),
  );

describe('encounter.tables', () => {
  test('a terrain has one table, and a region’s outranks it', () => {
    const party = bring(bring(new Party(), 'Fells', { ground: 'tundra' }), 'Marsh', { ground: 'marsh' });
    expect(called(party, 'Tundra').grounds).toEqual([]);
    expect(tableFor(party.c, [null, 'heath', 'tundra']).name).toBe('Fells');
    expect(tableFor(party.c, ['marsh', 'tundra']).name).toBe('Marsh');
  });

  test('day is the twilight, and the level is the average, rounded down', () => {
    const party = new Party().add('Ada', { level: 4 }).add('Bram', { level: 7 }).weather('ice-storm', 1);
    const now = () => circumstancesOf(party.c, party.c.groups[0], true);
    expect(now()).toEqual({ isDay: false, isSevere: true, isMoving: true, level: 5 });
    party.do({ type: 'halt', minutes: 60 }).do({ type: 'halt', minutes: 60 });
    expect(now()).toMatchObject({ isDay: true, isSevere: false });
  });

  test('two tables cannot share a name, and a replaced one keeps its terrain', () => {
    const party = new Party();
    expect(() => bring(party, 'tundra')).toThrow('There is already a table called “Tundra”.');
    bring(party, 'Tundra', { replaces: 'tundra-table' });
    expect(tableFor(party.c, ['tundra']).rows).toMatchObject(ELK);
  });

  test('rows follow a table that is renamed', () => {
    const party = bring(new Party(), 'Fells', { rows: [{ ...ELK[0], leadsTo: 'road' }] });
    party.do({ type: 'saveTable', id: 'road-table', name: 'Highway', dice: '', grounds: ['road'] });
    expect(called(party, 'Fells').rows[0].leadsTo).toBe('Highway');
  });

  test('rows are added, edited and removed, and are shown in order', () => {
    const party = bring(new Party(), 'Fells');
    const table = called(party, 'Fells').id;
    const save = (id, from, to, words) => party.do({ type: 'saveRow', table, id, row: { from, to, words } });
    save(null, 5, 6, 'Owls');
    save(null, 2, 3, 'Hares');
    save(2, 3, 6, 'Big owls').do({ type: 'removeRow', table, id: 1 });
    const { rows, warnings } = ask(party, 'encounterTable', table);
    expect(rows.map(({ range, words }) => `${range} ${words}`)).toEqual(['2–3 Hares', '3–6 Big owls']);
    expect(warnings).toEqual([
      expect.stringContaining('no row has 1.'),
      expect.stringContaining('more than one row has 3.'),
    ]);
    expect(() => save(null, 4, 2, 'Elk')).toThrow('from the lower number to the higher');
  });

  test('a once-only row that has been met can be brought back', () => {
    const row = { ...ELK[0], once: true };
    const party = bring(new Party(), 'Fells', { rows: [row] });
    const { id } = called(party, 'Fells');
    const roll = () => ask(party, 'rollByHand', { id, seed: 1, face: null }).text;
    markSeen(party.c, [{ table: id, row: 1 }], true);
    expect(roll()).toBe('No row fits just now.');
    party.do({ type: 'saveRow', table: id, id: 1, row, isMet: false });
    expect(roll()).toBe('Elk');
  });

  test('a removed starter comes back, but leaves a terrain to the table that has it', () => {
    const party = bring(new Party().do({ type: 'removeTable', id: 'road-table' }), 'Fells', {
      ground: 'road',
    });
    party.do({ type: 'restoreStarterTables' });
    expect([called(party, 'Road').rows.length, tableFor(party.c, ['road']).name]).toEqual([20, 'Fells']);
  });

  test('the preview counts the rows, and catches a circle through the campaign’s tables', async () => {
    const party = bring(new Party(), 'Fells', { rows: [{ ...ELK[0], leadsTo: 'Ruins' }] });
    const { tables, problems } = await pasted(party, '# Ruins\n1-3 Rats\n4 Roll on the Fells table.', '{');
    expect(tables).toMatchObject([
      { count: '2 rows', die: 'd4', warnings: [expect.stringContaining('Ruins → Fells → Ruins')] },
    ]);
    expect(problems).toEqual([expect.stringMatching(/^The text is not imported\. It starts as JSON/)]);
  });

  test('the preview never replaces a table unasked', async () => {
    const { tables } = await pasted(new Party(), '# Tundra\n1. Elk\n2. Owls');
    expect(tables).toMatchObject([{ name: 'Tundra 2', namesake: { id: 'tundra-table' } }]);
  });
});

describe('encounter.tables, when the map changes', () => {
  const lakeIce = ({ c }) => c.tables['lake-ice-table'].grounds;

  test('lets go of a terrain that is removed, even when the starters are brought back', () => {
    const party = new Party().do({ type: 'removeTerrain', terrain: 'lake-ice' });
    expect(lakeIce(party)).toEqual([]);
    party.do({ type: 'removeTable', id: 'lake-ice-table' }).do({ type: 'restoreStarterTables' });
    expect(lakeIce(party)).toEqual([]);
  });

  test('lets go of a region that is removed', () => {
    const party = new Party();
    const region = party.c.regions[0].id;
    party.do({
      type: 'saveTable',
      id: 'lake-ice-table',
      name: 'Ice',
      dice: null,
      grounds: ['lake-ice', region],
    });
    expect(lakeIce(party.do({ type: 'removeRegion', region }))).toEqual(['lake-ice']);
  });
});
