import { describe, expect, test } from 'vitest';
import { worthOf } from '../../../src/rules/state/coins';
import { shareHeld } from '../../../src/rules/play/party/shares';
import { Party } from '../../party';

const NAMES = ['Ada', 'Bram', 'Cora', 'Dag', 'Eir'];

function fiveOfThem() {
  const party = new Party();
  for (const name of NAMES) party.add(name, { scores: { str: 20 } });
  party.give(party.id('Ada'), { 'Fresh food': 50, Firewood: 20 });
  const tent = party.c.house.catalogue.find(({ countsAs }) => countsAs.includes('canvas-tent'));
  party.give(party.id('Eir'), { [tent.name]: 3 });
  party.g.purse.gp = 100;
  return party;
}

function split(party, names, more = {}) {
  return party.do({
    type: 'splitParty',
    name: 'Scouts',
    members: names.map((name) => party.id(name)),
    ...more,
  });
}

const sharesOf = ({ c }, kind) => c.groups.map((g) => shareHeld(c, g, kind));

describe('party.groups: splitting', () => {
  test('two of five take two fifths of the food, wood and coins, and one tent of three', () => {
    const party = split(fiveOfThem(), ['Dag', 'Eir']);
    expect(sharesOf(party, 'food')).toEqual([30, 20]);
    expect(sharesOf(party, 'wood')).toEqual([12, 8]);
    expect(sharesOf(party, 'tents')).toEqual([2, 1]);
    expect(party.c.groups.map(({ purse }) => worthOf(purse))).toEqual([6000, 4000]);
  });

  test('they join again with all that they had', () => {
    const party = split(fiveOfThem(), ['Dag', 'Eir']);
    party.do({ type: 'joinGroup', other: party.group('Scouts').id });
    expect(sharesOf(party, 'food')).toEqual([50]);
    expect(worthOf(party.g.purse)).toBe(10000);
  });
});
