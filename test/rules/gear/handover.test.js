import { describe, expect, it } from 'vitest';
import { ownerName, ownerOf } from '../../../src/rules/gear/owners';
import { partyPace } from '../../../src/rules/travel/speed';
import { DRESSED, seat, TENTED } from '../scenes';
import { Shoppers } from '../towns/shopping';

const CLOTHING = 'Cold weather clothing';

function heldBy({ c }, holder) {
  const counts = {};
  for (const { name, count } of c.items.filter((item) => item.holder === holder))
    counts[name] = (counts[name] ?? 0) + count;
  return counts;
}

function pair() {
  const party = new Shoppers(['Ada', 'Borin']);
  return party.give(party.id('Ada'), DRESSED).give(party.id('Borin'), DRESSED);
}

function lend(party, goods) {
  party.do({ type: 'saveQuartermaster', place: party.g.at, name: 'Helka', stock: party.lots(goods) });
  return party.do({ type: 'requisition', counts: Object.values(goods), asker: null });
}

/** On the trail, each on an axebeak: 205 lb of its 420 with the saddle. Borin's also bears a tent and `wood` pounds. */
function riders(wood) {
  const party = pair().do({ type: 'addAnimals', kind: 'axebeak', count: 2, rating: 4 });
  const [first, second] = party.c.animals;
  seat(seat(party, 'Ada', first), 'Borin', second).give(second.id, { Firewood: wood, 'Canvas tent': 1 });
  party.headFor(50, 'tundra').do({ type: 'travel', minutes: 10 });
  return { party, first: first.id, second: second.id };
}

describe('gear.load, owners', () => {
  it('keeps an item’s owner as it is moved, and its stack apart from another’s', () => {
    const party = pair();
    party.do({ type: 'moveItem', item: party.c.items[0].id, count: 1, to: party.id('Borin') });
    expect(party.c.items.map((item) => ownerName(party.c, ownerOf(party.c, item)))).toEqual(['Borin', 'Ada']);
  });

  it('takes an item with no owner for its holder’s, unless everyone uses it', () => {
    const party = new Shoppers();
    party.give(party.id('Ada'), TENTED);
    const owners = party.c.items.map((item) => ownerOf(party.c, { ...item, owner: undefined }));
    expect(owners).toEqual([party.id('Ada'), null, null]);
  });

  it('returns the borrowed clothing, and nobody’s own', () => {
    const party = lend(pair(), { [CLOTHING]: 2 });
    party.do({ type: 'returnLoan', loan: party.c.towns.loans[0].id });
    expect(['Ada', 'Borin'].map((name) => heldBy(party, party.id(name)))).toEqual([DRESSED, DRESSED]);
  });

  it('takes nobody’s own clothing in place of a borrowed set that is gone', () => {
    const party = lend(pair(), { [CLOTHING]: 1 });
    party.do({ type: 'removeItem', item: party.c.items.at(-1).id, count: 1 });
    expect(() => party.do({ type: 'returnLoan', loan: party.c.towns.loans[0].id })).toThrow('none of it');
  });

  it('returns a loan from before there were owners out of the largest stack', () => {
    const party = pair();
    party.give(party.id('Borin'), { [CLOTHING]: 2 });
    party.do({ type: 'saveQuartermaster', place: party.g.at, name: 'Helka', stock: [] });
    const [lot] = party.lots({ [CLOTHING]: 2 });
    party.c.towns.loans.push({ id: 'loan-0', place: party.g.at, ...lot, since: 0, marked: false });
    party.do({ type: 'returnLoan', loan: 'loan-0' });
    expect(['Ada', 'Borin'].map((name) => heldBy(party, party.id(name)))).toEqual([DRESSED, DRESSED]);
  });

  it('makes what is written off the party’s', () => {
    const party = lend(pair(), { Shovel: 1 });
    party.do({ type: 'writeOffLoan', loan: party.c.towns.loans[0].id });
    expect(ownerOf(party.c, party.item('Shovel'))).toBe(null);
  });

  it('gives a member their own things back from a cache, though a sled has room', () => {
    const party = pair().do({ type: 'addTeam', dogs: 6 });
    const own = { 'Heavy fur cloak': 1, 'Potion of healing': 1 };
    const all = () => Object.fromEntries(Object.keys(own).map((name) => [party.item(name).id, 1]));
    party.give(party.id('Borin'), own).do({ type: 'leaveHere', items: all() });
    party.do({ type: 'takeBack', items: all() });
    expect(heldBy(party, party.id('Borin'))).toEqual({ ...DRESSED, ...own });
  });
});

describe('gear.load, when a holder goes', () => {
  it('shows where a dead mount’s load would go, and overloads nobody', () => {
    const { party, first, second } = riders(180);
    party.give(first, { Firewood: 200 }).do({ type: 'editAnimal', animal: second, dead: true }, ['take']);
    // Ada's bird has 15 lb to spare and Borin, on foot, 145: the tent goes first, and 40 lb of wood is over.
    expect(party.asked[0].notes[0].split('\n')).toEqual([
      'Borin takes 145 lb: Canvas tent and Firewood (125 lb).',
      `${party.c.animals[0].name} takes 15 lb: Firewood (15 lb).`,
      `Left with ${party.c.animals[1].name}, 40 lb: Firewood (40 lb).`,
    ]);
    expect(heldBy(party, second)).toEqual({ Firewood: 40 });
    expect(partyPace(party.c, party.g).mph).toBe(0.25);
  });

  it('gives the rider and the load back to a mount that is alive after all', () => {
    const { party, first, second } = riders(137);
    party.do({ type: 'editAnimal', animal: second, dead: true }, ['take']);
    party.do({ type: 'editAnimal', animal: second, dead: false });
    expect([heldBy(party, first), heldBy(party, second)]).toEqual([{}, { Firewood: 137, 'Canvas tent': 1 }]);
    expect(party.member('Borin').seat).toEqual({ on: second, driving: true });
  });

  it('puts a sold sled’s load on the one bought with it', () => {
    const party = pair().do({ type: 'addTeam', dogs: 4 });
    const [{ id }] = party.c.vehicles;
    party.give(id, { Firewood: 350 }).trade({ [`sell:team:${id}`]: 1, 'team:6': 1 }, 'purse', ['take']);
    expect(heldBy(party, party.c.vehicles[0].id)).toEqual({ Firewood: 350 });
  });

  it('caches what the party cannot carry of a sold sled’s load', () => {
    const party = pair().do({ type: 'addTeam', dogs: 4 });
    const [{ id }] = party.c.vehicles;
    party.give(id, { Firewood: 350 }).trade({ [`sell:team:${id}`]: 1 }, 'purse', ['take']);
    expect(heldBy(party, party.g.at)).toEqual({ Firewood: 60 });
  });

  it('lets a place go from the map with a carcass at it', () => {
    const party = pair().intoTheWild().do({ type: 'addAnimals', kind: 'axebeak' });
    const [place, [{ id }]] = [party.g.at, party.c.animals];
    party.do({ type: 'leaveHere', stable: [id] }).do({ type: 'editAnimal', animal: id, dead: true });
    party.moveTo('bryn-shander').do({ type: 'removePlace', place });
    expect(party.c.places.map((one) => one.id)).not.toContain(place);
  });
});

describe('party.member, leaving', () => {
  const SHARED = { 'Canvas tent': 1, 'Dried rations': 4, Firewood: 16 };

  it.each([false, true])('first hands the shared gear to the others (dead: %s)', (dead) => {
    const party = pair();
    party.give(party.id('Ada'), { ...SHARED, Handaxe: 1 }).set('Ada', { dead });
    party.do({ type: 'setAway', member: party.id('Ada'), away: true }, ['take']);
    expect(heldBy(party, party.id('Ada'))).toEqual({ ...DRESSED, Handaxe: 1 });
    expect(heldBy(party, party.id('Borin'))).toEqual({ ...DRESSED, ...SHARED });
  });

  it('leaves an absent member the borrowed clothing that they stand in', () => {
    const party = lend(new Shoppers(['Ada', 'Borin']), { [CLOTHING]: 2 });
    party.do({ type: 'setAway', member: party.id('Ada'), away: true });
    expect(heldBy(party, party.id('Ada'))).toEqual(DRESSED);
  });

  it('strikes a removed member from every duty, and makes their things the party’s', () => {
    const party = pair();
    const [ada, borin] = [party.id('Ada'), party.id('Borin')];
    Object.assign(party.g, { navigator: ada, rota: [ada, borin] });
    party.do({ type: 'removeMember', member: ada }, ['take']);
    expect(heldBy(party, borin)).toEqual({ [CLOTHING]: 2 });
    expect(JSON.stringify(party.c)).not.toContain(`"${ada}"`);
  });
});
