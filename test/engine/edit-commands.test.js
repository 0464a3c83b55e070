import { describe, expect, it } from 'vitest';
import { wholeCommand } from '../../src/engine/edit-commands';
import { editsBetween, withEdits } from '../../src/forms/edits';
import { rowEdits } from '../../src/screens/tables/row-edits';
import { Party } from '../party';
import { CAMPAIGNS } from '../browser/tour/campaigns';

const edit = (party, command) => party.do(wholeCommand(party.c, party.g, command)).c;

describe('the edits of a form', () => {
  const sheet = { scores: { str: 8, con: 12 }, slotsSpent: [0, 0], legs: [1, 2] };

  it('hold only what was changed, and a list whose rows can move as a whole', () => {
    const edited = { scores: { ...sheet.scores, con: 14 }, slotsSpent: [0, 1], legs: [1, 3] };
    expect(editsBetween(sheet, edited)).toEqual({ scores: { con: 14 }, slotsSpent: { 1: 1 }, legs: [1, 3] });
  });

  it('change nothing else', () => {
    const edits = { scores: { con: 14 }, slotsSpent: { 1: 1 }, legs: [5] };
    expect(withEdits(sheet, edits)).toEqual({ scores: { str: 8, con: 14 }, slotsSpent: [0, 1], legs: [5] });
  });
});

describe('a command that gives only its edits', () => {
  const first = (things) => things[0];
  const idOf = (key) => (thing) => ({ [key]: thing.id });
  const byName = ({ name }) => ({ was: name });
  const home = (c) => c.places.find(({ id }) => id === c.groups[0].at);

  it.each([
    ['editMember', (c) => first(c.members), idOf('member'), { ac: 19 }, 'sheet'],
    ['setCondition', (c) => first(c.members), idOf('member'), { hp: 3 }],
    ['setCoins', (c) => c.groups[0].purse, () => ({ member: null }), { sp: 7 }, 'coins'],
    ['editItem', (c) => first(c.items), idOf('item'), { priceCp: 7 }, 'ware'],
    ['editVehicle', (c) => first(c.vehicles), idOf('vehicle'), { name: 'New' }],
    ['describeRegion', (c) => c.groups[0].region, () => ({}), { woodDc: 17 }],
    ['ruleOnNight', (c) => c.groups[0].camp, () => ({}), { countsAs: 'day' }],
    ['savePlace', home, idOf('id'), { pricePercent: 150 }],
    ['saveRoute', (c) => first(c.routes), idOf('id'), { legs: [{ miles: 3, terrain: 'road' }] }],
    ['saveCraftsman', (c) => first(c.towns.craftsmen), idOf('id'), { wageCp: 7 }],
    ['saveImprovement', (c) => first(c.towns.improvements), idOf('id'), { costCp: 7 }],
    ['saveSupplier', (c) => first(c.towns.suppliers), ({ id }) => ({ id, inDays: null }), { leadDays: 7 }],
    ['saveQuartermaster', (c) => first(c.towns.quartermasters), ({ place }) => ({ place }), { name: 'New' }],
    ['listWare', (c) => first(c.house.catalogue), byName, { priceCp: 7 }, 'ware'],
    ['listPackItem', (c) => first(c.house.packItems), byName, { uses: 3 }],
    ['listRestriction', (c) => first(c.house.restrictions), byName, { note: 'New' }],
  ])('%s changes those alone', (type, thingIn, which, edits, within) => {
    const party = CAMPAIGNS.town(String);
    const before = structuredClone(thingIn(party.c));
    const after = edit(party, { type, ...which(before), edits: within ? { [within]: edits } : edits });
    expect(thingIn(after)).toEqual({ ...before, ...edits });
  });

  it('is refused if what it edits has gone', () => {
    const command = { type: 'saveCraftsman', id: 'gone', edits: { wageCp: 7 } };
    expect(() => edit(CAMPAIGNS.town(String), command)).toThrow('no longer in the campaign');
  });
});

describe('the form of an encounter table’s row', () => {
  const ROW = { from: 21, to: 21, words: 'Elk', time: 'day', once: true };

  /** The form was opened on ROW. Its words have since been changed elsewhere, and it has been met. */
  function savedWith(edits) {
    const party = new Party();
    const table = Object.keys(party.c.tables)[0];
    party.do({ type: 'saveRow', table, id: null, row: { ...ROW, words: 'Moose' }, isMet: true });
    const { id } = party.c.tables[table].rows.at(-1);
    const row = JSON.parse(JSON.stringify(rowEdits({ ...ROW, to: NaN, ...edits }, edits)));
    const { rows, met } = edit(party, { type: 'saveRow', table, id, edits: { row } }).tables[table];
    return { ...rows.at(-1), id: undefined, isMet: met.includes(id) };
  }

  it.each([
    [{ weather: 'severe' }, { weather: 'severe' }],
    [{ time: undefined }, { time: undefined }],
    [{ from: 23 }, { from: 23, to: 23 }],
    [{ to: 25 }, { to: 25 }],
  ])('changes %o alone', (edits, changed) => {
    expect(savedWith(edits)).toEqual({ ...ROW, words: 'Moose', isMet: true, ...changed });
  });

  it('adds a new row whole', () => {
    const party = new Party();
    const table = Object.keys(party.c.tables)[0];
    const draft = { ...ROW, to: NaN, weather: undefined };
    const after = edit(party, { type: 'saveRow', table, id: null, edits: { row: rowEdits(draft, draft) } });
    expect(after.tables[table].rows.at(-1)).toStrictEqual({ ...ROW, id: expect.any(Number) });
  });
});
