import { Party } from '../../party';

export const NAMES = ['Ada', 'Bram', 'Cora', 'Dag', 'Eir'];

const named = (party, use) => party.c.house.catalogue.find(({ countsAs }) => countsAs.includes(use)).name;

/** Five strong members in Bryn Shander. Ada has 50 lb of food and 20 of wood, Eir the three tents, and the purse 100 gp. */
export function fiveOfThem(options = { diceMode: 'app' }) {
  const party = new Party(options);
  for (const name of NAMES)
    party.add(name, { scores: { str: 20 } }).give(party.id(name), { [named(party, 'bedroll')]: 1 });
  party.give(party.id('Ada'), { 'Fresh food': 50, Firewood: 20 });
  party.give(party.id('Eir'), { [named(party, 'canvas-tent')]: 3 });
  party.g.purse.gp = 100;
  return party;
}

export function splitOf(party, names, more = {}) {
  return { type: 'splitParty', name: 'Scouts', members: names.map((name) => party.id(name)), ...more };
}

export const split = (party, names, more) => party.do(splitOf(party, names, more));
export const join = (party, name, answers) =>
  party.do({ type: 'joinGroup', other: party.group(name).id }, answers);
