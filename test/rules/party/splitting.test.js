import { describe, expect, test } from 'vitest';
import { poundsHeld } from '../../../src/rules/gear/stock';
import { bandOf } from '../../../src/rules/party/bands';
import { shareHeld } from '../../../src/rules/play/party/shares';
import { worthOf } from '../../../src/rules/state/coins';
import { NO_COINS } from '../../../src/rules/state/gear';
import { splitQueries } from '../../../src/views/split';
import { factsOf } from '../../../src/views/telling/facts';
import { Party } from '../../party';
import { fiveOfThem, join, NAMES, split, splitOf } from './five';

const sharesOf = ({ c }, kind) => c.groups.map((g) => shareHeld(c, g, kind));
const pursesOf = ({ c }) => c.groups.map(({ purse }) => worthOf(purse));
const whoIsWith = ({ c }) =>
  c.groups.map((g) => c.members.filter(({ group }) => group === g.id).map(({ name }) => name));
const stay = (party, name) => party.do({ type: 'stayBehind', member: party.id(name) });
const absent = (party, name, away, answers) =>
  party.do({ type: 'setAway', member: party.id(name), away }, answers);
const moveTo = (party, place) =>
  party.do({ type: 'placeParty', place: party.c.places.find(({ name }) => name === place).id });
const firstChoice = () => null;

describe('party.groups: splitting', () => {
  test('two of five take two fifths of the food, wood and coins, and one tent of three', () => {
    const party = split(fiveOfThem(), ['Dag', 'Eir']);
    expect(['food', 'wood', 'tents', 'bedrolls'].map((kind) => sharesOf(party, kind))).toEqual([
      [30, 20],
      [12, 8],
      [2, 1],
      [3, 2],
    ]);
    expect(pursesOf(party)).toEqual([6000, 4000]);
  });

  test('dried food and fresh are each shared by head, so that both sides eat for as long', () => {
    const party = fiveOfThem();
    const { c } = split(party.give(party.id('Eir'), { 'Dried rations': 10 }), ['Dag', 'Eir']);
    const held = (use) => c.groups.map((g) => poundsHeld(c, bandOf(c, g).holders, use));
    expect([held('dried-food'), held('fresh-food')]).toEqual([
      [12, 8],
      [30, 20],
    ]);
  });

  test('the DM’s own figures are met, and more than there is is refused at its field', () => {
    const party = fiveOfThem();
    expect(() => split(party, ['Dag'], { shares: { tents: 4 } })).toThrow(
      expect.objectContaining({ field: 'shares.tents' }),
    );
    expect(() => split(party, ['Dag'], { shares: { coins: 10_001 } })).toThrow('purse');
    split(party, ['Dag'], { shares: { tents: 3, food: 2.5, coins: 1 } });
    expect([sharesOf(party, 'tents'), sharesOf(party, 'food'), pursesOf(party)]).toEqual([
      [0, 3],
      [47.5, 2.5],
      [9999, 1],
    ]);
  });

  test('the proposal overloads nobody: a walker of STR 10 leaves the rest of a half share on the sled', () => {
    const party = new Party()
      .add('Ada', { gear: {} })
      .add('Bram', { gear: {} })
      .do({ type: 'addTeam', dogs: 6 });
    party.give(party.c.vehicles[0].id, { Firewood: 400 });
    expect(sharesOf(split(party, ['Bram']), 'wood')).toEqual([250, 150]);
  });

  test('feed goes by the animals’ heads, a sled takes its team, and nobody rides what has gone', () => {
    const party = fiveOfThem().do({ type: 'addTeam', dogs: 6 }).do({ type: 'addTeam', dogs: 4 });
    const [first, second] = party.c.vehicles.map(({ id }) => id);
    party.give(first, { 'Dog food': 50 });
    party.member('Ada').seat = { on: second, driving: true };
    party.member('Dag').seat = { on: first, driving: true };
    split(party, ['Dag'], { vehicles: [second] });
    expect(sharesOf(party, 'dogFood')).toEqual([30, 20]);
    expect(party.c.animals.filter(({ group }) => group === party.group('Scouts').id)).toHaveLength(4);
    expect(party.member('Dag').seat).toEqual({ on: second, driving: true });
    expect(party.c.members.filter(({ seat }) => seat?.on === first && seat.driving)).toHaveLength(1);
  });

  test('an axebeak with no feed of its own takes its share of the dogs’', () => {
    const party = fiveOfThem().house({ animals: { feedPounds: { dog: 4, axebeak: 8 } } });
    party.do({ type: 'addTeam', dogs: 6 }).do({ type: 'addAnimals', kind: 'axebeak', count: 1 });
    party.give(party.c.vehicles[0].id, { 'Dog food': 64 });
    split(party, ['Dag'], { animals: [party.c.animals.at(-1).id] });
    expect(sharesOf(party, 'dogFood')).toEqual([48, 16]);
  });

  test('a member’s own things go with them, whoever carried them', () => {
    const party = fiveOfThem();
    const coat = party.c.items.find(({ holder, owner }) => holder === party.id('Dag') && owner === holder);
    split(party.do({ type: 'moveItem', item: coat.id, count: 1, to: party.id('Ada') }), ['Dag']);
    expect(party.c.items.find(({ owner }) => owner === party.id('Dag')).holder).toBe(party.id('Dag'));
  });

  test('the dead are carried by the side that takes them, and are no head', () => {
    const party = split(fiveOfThem().set('Eir', { dead: true }), ['Dag', 'Eir']);
    expect([whoIsWith(party)[1], pursesOf(party)]).toEqual([
      ['Dag', 'Eir'],
      [7500, 2500],
    ]);
  });

  test('it needs someone alive on each side, a name of its own, and no hazard under way', () => {
    const party = fiveOfThem();
    expect(() => split(party, NAMES)).toThrow('Somebody has to stay');
    expect(() => split(party, [])).toThrow('at least one living member');
    expect(() => split(party, ['Ada'], { name: 'the PARTY' })).toThrow('Another group has that name');
    party.intoTheWild().do({ type: 'startHail', size: 'small', rounds: 4 }, firstChoice);
    expect(() => split(party, ['Ada'])).toThrow('is not over');
  });

  test.each([
    ['lead', ['stay', 'travel']],
    ['stay', ['travel', 'stay']],
    ['travel', ['travel', 'travel']],
  ])('with the order “%s”, those who stay and those who go have %j', (order, orders) => {
    const { c } = split(fiveOfThem().headFor(9, 'road'), ['Dag'], { order });
    expect(c.groups.map((g) => [g.order, !!g.journey])).toEqual(orders.map((one) => [one, one === 'travel']));
  });

  test('there are six groups at most', () => {
    const party = fiveOfThem().add('Finn').add('Gro');
    for (const name of NAMES) split(party, [name], { name });
    expect(() => split(party, ['Finn'])).toThrow('6 groups at most');
  });

  test('the sheet names anyone left without, and shows the shares that the split gives', () => {
    const party = fiveOfThem();
    const command = splitOf(party, ['Dag', 'Eir'], { shares: { tents: 0, food: 50 } });
    const { outcome } = splitQueries.splitPreview(party.c, party.g, command);
    expect([outcome.going.wants, outcome.staying.wants]).toEqual([
      ['No tent for Dag and Eir'],
      ['No food for Ada, Bram and Cora'],
    ]);
    expect(outcome.shares.find(({ kind }) => kind === 'wood')).toMatchObject({ going: 8, staying: '12 lb' });
  });
});

describe('party.groups: staying in town', () => {
  test('he keeps a bedroll and a fifth of the coins, and hands on the tents', () => {
    const party = stay(fiveOfThem(), 'Eir');
    expect([sharesOf(party, 'tents'), sharesOf(party, 'bedrolls'), pursesOf(party)]).toEqual([
      [3, 0],
      [4, 1],
      [8000, 2000],
    ]);
    expect(party.group('Eir')).toMatchObject({ name: 'Bryn Shander group', order: 'stay', journey: null });
  });

  test('a second who stays joins the first', () => {
    expect(whoIsWith(stay(stay(fiveOfThem(), 'Eir'), 'Dag'))).toEqual([
      ['Ada', 'Bram', 'Cora'],
      ['Dag', 'Eir'],
    ]);
  });
});

describe('party.groups: ten days apart', () => {
  test('the one who stayed in town has healed and eaten, and is still there', () => {
    const party = stay(fiveOfThem().set('Eir', { hp: 1 }), 'Eir');
    party.member('Eir').daysWithoutFood = 1;
    moveTo(party, 'Easthaven').do({ type: 'stay', days: 10 }, firstChoice);
    expect(party.member('Eir')).toMatchObject({ hp: 8, daysWithoutFood: 0 });
    expect(party.group('Eir').at).toBe('bryn-shander');
  });

  test('a split in the middle of the night gives both sides their rest', () => {
    const party = fiveOfThem().set('Ada', { hp: 1 }).set('Eir', { hp: 1 }).intoTheWild();
    party
      .do({ type: 'halt', minutes: 13 * 60 })
      .weather('blizzard', 1, 3)
      .do({ type: 'longRest' }, firstChoice);
    expect(party.g.rest.minutes).toBe(180);
    split(party, ['Dag', 'Eir']).do({ type: 'longRest' }, firstChoice);
    expect(party.c.groups.map(({ lastRest }) => [lastRest.kind, lastRest.gains.length])).toEqual([
      ['long', 3],
      ['long', 2],
    ]);
    expect(Math.min(party.member('Ada').hp, party.member('Eir').hp)).toBeGreaterThan(1);
  });
});

describe('party.groups: joining', () => {
  test('groups that are together join unasked, with all that they had', () => {
    const party = join(split(fiveOfThem(), ['Dag', 'Eir']), 'Scouts');
    expect([whoIsWith(party), sharesOf(party, 'food'), pursesOf(party)]).toEqual([[NAMES], [50], [10_000]]);
  });

  test.each([
    ['Scouts', 'Easthaven'],
    ['The party', 'Bryn Shander'],
  ])('from afar it is asked, with the distance: moving %s puts all in %s', (moved, town) => {
    const party = moveTo(split(fiveOfThem(), ['Eir']), 'Easthaven');
    join(party, 'Scouts', [party.group(moved).id]);
    expect(party.asked[0].why).toMatch(/are [\d.]+ mi apart/);
    expect(party.c.groups.map(({ at }) => party.c.places.find(({ id }) => id === at).name)).toEqual([town]);
  });

  test('goods and coins do not pass between groups that are apart', () => {
    const party = moveTo(split(fiveOfThem(), ['Eir']), 'Easthaven');
    const [item, eir] = [party.c.items[0].id, party.id('Eir')];
    expect(() => party.do({ type: 'moveItem', item, count: 1, to: eir })).toThrow('Eir is with Scouts');
    expect(() => party.do({ type: 'outfit', pay: true, payer: eir })).toThrow('Eir is with Scouts');
  });

  test('a walker who joins a sled with room on it rides', () => {
    const party = new Party()
      .add('Ada')
      .add('Bram')
      .do({ type: 'addTeam', dogs: 6 })
      .do({ type: 'balanceLoads' });
    expect(split(party, ['Bram']).member('Bram').seat).toBeNull();
    expect(join(party, 'Scouts').member('Bram').seat?.on).toBe(party.c.vehicles[0].id);
  });

  test('a sled that one group left goes with the group that takes it back', () => {
    const party = fiveOfThem().do({ type: 'addTeam', dogs: 4 });
    const stable = [party.c.vehicles[0].id];
    split(party.do({ type: 'leaveHere', stable }), ['Eir']).doFor('Scouts', { type: 'takeBack', stable });
    const groups = [...party.c.vehicles, ...party.c.animals].map(({ group }) => group);
    expect(new Set(groups)).toEqual(new Set([party.group('Scouts').id]));
  });
});

describe('party.groups: joining after days apart', () => {
  const seatsOf = ({ c }) => c.members.map(({ seat }) => seat);
  const heldBy = ({ c }, holder, use) => poundsHeld(c, [holder], use);
  const wait = (party) => party.do({ type: 'stay', days: 3 }, firstChoice);

  /** Ada drives the first sled, with Bram aboard and the wood. Cora drives the second. */
  function twoSleds() {
    const party = new Party({ diceMode: 'app' }).add('Ada').add('Bram').add('Cora');
    party.do({ type: 'addTeam', dogs: 6 }).do({ type: 'addTeam', dogs: 6 });
    const [first, second] = party.c.vehicles.map(({ id }) => id);
    party.give(first, { Firewood: 30, 'Dog food': 100 }).g.purse.gp = 500;
    const seats = { Ada: [first, true], Bram: [first, false], Cora: [second, true] };
    for (const [name, [on, driving]] of Object.entries(seats)) party.member(name).seat = { on, driving };
    return { party, first, second };
  }

  test('they get back their seats, their gangline, their packing and their watches', () => {
    const { party, first, second } = twoSleds();
    const rota = (party.g.rota = ['Cora', 'Bram', 'Ada'].map((name) => party.id(name)));
    const [seats, dog] = [structuredClone(seatsOf(party)), party.c.animals[0].id];
    split(party, ['Bram'], { vehicles: [second], animals: [dog] }).doFor('Scouts', { type: 'balanceLoads' });
    expect([party.c.animals[0].hitchedTo, heldBy(party, second, 'firewood')]).toEqual([second, 10]);
    join(wait(party), 'Scouts');
    expect([seatsOf(party), party.c.animals[0].hitchedTo, party.g.rota]).toEqual([seats, first, rota]);
    expect([heldBy(party, first, 'firewood'), heldBy(party, second, 'firewood')]).toEqual([30, 0]);
    expect(party.c.formerGroups.map(({ name }) => name)).toEqual(['Scouts']);
  });

  test('a sled that has been left behind is given no riders and no load', () => {
    const { party, first, second } = twoSleds();
    wait(split(party, ['Cora'], { vehicles: [second] })).do(
      { type: 'leaveHere', stable: [first] },
      firstChoice,
    );
    const left = heldBy(party, first, 'firewood');
    expect(seatsOf(join(party, 'Scouts')).filter((seat) => seat?.on === first)).toEqual([]);
    expect(heldBy(party, first, 'firewood')).toBe(left);
  });

  test('one who used to walk takes a seat that has come free', () => {
    const { party, second } = twoSleds();
    wait(split(party.add('Gro'), ['Gro']));
    expect(join(party, 'Scouts').member('Gro').seat?.on).toBeOneOf([second, party.c.vehicles[0].id]);
  });

  test('the joining is an entry of the group that goes on', () => {
    const party = split(split(fiveOfThem(), ['Dag']), ['Eir'], { name: 'Eir' });
    party.doFor('Dag', { type: 'joinGroup', other: party.g.id });
    expect(party.journal.at(-1)).toMatchObject({
      text: 'Scouts and the party join up.',
      group: { name: 'The party' },
    });
  });

  test('one who has a new mount stays on it', () => {
    const { party } = twoSleds();
    wait(split(party, ['Bram'])).doFor('Scouts', { type: 'addAnimals', kind: 'riding-horse' });
    const seat = (party.member('Bram').seat = { on: party.c.animals.at(-1).id, driving: true });
    expect(join(party, 'Scouts').member('Bram').seat).toEqual(seat);
  });

  test('a guide who took the reins gives them back, and a sled never has two drivers', () => {
    const { party, second } = twoSleds();
    wait(split(party, ['Cora'])).add('Gro');
    party.member('Gro').seat = { on: second, driving: true };
    join(party, 'Scouts');
    expect(['Cora', 'Gro'].map((name) => party.member(name).seat)).toEqual([
      { on: second, driving: true },
      { on: second, driving: false },
    ]);
  });

  test('a pack with two stacks of one ware has both again', () => {
    const party = fiveOfThem();
    const wood = party.c.items.find(({ name }) => name === 'Firewood');
    party.c.items = [...party.c.items, { ...wood, id: `item-${party.c.nextId++}`, count: 4 }];
    const { items } = party.c;
    expect(join(split(party, ['Dag'], { shares: { wood: 24 } }), 'Scouts').c.items).toEqual(items);
  });

  test('the old packing is not put back on one whom it would now slow', () => {
    const party = new Party({ diceMode: 'app' })
      .add('Ada', { gear: { Firewood: 140 } })
      .add('Bram', { gear: {} });
    wait(split(party, ['Bram'])).give(party.id('Ada'), { 'Dog food': 70 });
    expect(heldBy(join(party, 'Scouts'), party.id('Ada'), 'firewood')).toBe(70);
  });
});

describe('party.groups: sharing coins', () => {
  test.each([
    [{ pp: 10 }, {}, { pp: 4 }],
    [{ gp: 8 }, {}, { gp: 3 }],
    [{ pp: 1 }, {}, { gp: 4 }],
    [{ gp: 5, sp: 30 }, { coins: 700 }, { gp: 5, sp: 20 }],
  ])('two of five take from %j, with %j said, %j', (purse, shares, taken) => {
    const party = fiveOfThem();
    party.g.purse = { ...NO_COINS, ...purse };
    expect(split(party, ['Dag', 'Eir'], { shares }).group('Scouts').purse).toEqual({ ...NO_COINS, ...taken });
  });
});

describe('party.groups: a group with nobody left', () => {
  test('its dead and their coins lie at the spot, for the others to fetch', () => {
    const party = moveTo(split(fiveOfThem(), ['Eir']), 'Easthaven').set('Eir', { dead: true });
    expect([pursesOf(party), worthOf(party.member('Eir').coins)]).toEqual([[8000], 2000]);
    expect(() => absent(party, 'Eir', false)).toThrow('lies at Bryn Shander');
    expect(absent(moveTo(party, 'Bryn Shander'), 'Eir', false).member('Eir').away).toBe(false);
  });

  test('when the party itself is gone, the others play on', () => {
    const party = split(fiveOfThem(), NAMES.slice(1));
    party
      .do({ type: 'removeMember', member: party.id('Ada') }, firstChoice)
      .do({ type: 'halt', minutes: 60 });
    expect([party.c.groups.map(({ name }) => name), pursesOf(party)]).toEqual([['Scouts'], [10_000]]);
  });
});

describe('party.member: absent', () => {
  test('they cannot be given a seat', () => {
    const party = absent(fiveOfThem().do({ type: 'addTeam', dogs: 6 }), 'Dag', true, firstChoice);
    const seat = { on: party.c.vehicles[0].id, driving: true };
    expect(() => party.do({ type: 'seat', member: party.id('Dag'), seat })).toThrow('Dag is not on the trip');
  });

  test('one who is back where they went absent is not asked for', () => {
    expect(absent(absent(fiveOfThem(), 'Dag', true, firstChoice), 'Dag', false).member('Dag').away).toBe(
      false,
    );
  });

  test.each([
    ['here', [NAMES], false],
    ['there', [['Ada', 'Bram', 'Cora', 'Eir'], ['Dag']], false],
    ['absent', [NAMES], true],
  ])('once the party has moved on, the DM is asked: %s', (answer, groups, away) => {
    const party = moveTo(absent(fiveOfThem(), 'Dag', true, firstChoice), 'Easthaven');
    absent(party, 'Dag', false, [answer]);
    expect(party.asked[0].why).toContain('went absent at Bryn Shander');
    expect([whoIsWith(party), party.member('Dag').away]).toEqual([groups, away]);
  });
});

describe('party.groups: the journal', () => {
  test('names the group that someone joins, in the recap too', () => {
    const party = split(fiveOfThem(), ['Ada']);
    const from = party.journal.length;
    for (const [name, host] of [
      ['Finn', 'Ada'],
      ['Gro', 'Bram'],
    ])
      party.doFor(host, { type: 'addMember', sheet: { name } });
    const told = party.journal.slice(from);
    expect(told.map(({ text }) => text)).toEqual(['Finn joins Scouts.', 'Gro joins the party.']);
    expect(factsOf(told).map(({ text }) => text)).toEqual(['Finn joins Scouts.', 'Gro joins the party.']);
  });

  test.each([
    [{ type: 'enterKill', name: 'a seal', pounds: 5, quality: 'fatty' }, 'butchers'],
    [{ type: 'addFind', name: 'Tusk', worthCp: 5, pounds: 1, count: 1, buyer: null }, 'makes a find'],
    [{ type: 'setFormation', formation: 'hand-to-shoulder' }, 'walks'],
  ])('does not put another group’s %j down to the party', (command, verb) => {
    const party = split(fiveOfThem(), ['Ada']).doFor('Ada', command).doFor('Bram', command);
    const told = party.journal.filter(({ text }) => text.includes(verb));
    expect(told.map(({ text }) => text.split(` ${verb}`)[0])).toEqual(['The group', 'The party']);
  });
});
