import { describe, expect, test } from 'vitest';
import { outlookOf } from '../../../src/forecast/outlook';
import { FOOD } from '../../../src/rules/camp/provisions';
import { woodADay, woodTonight } from '../../../src/rules/camp/tonight';
import { spellNamed } from '../../../src/rules/party/spell-kinds';
import { casters } from '../../../src/views/spells';
import { bringIn } from '../../import/bring-in';
import { beyondCharacter, foundryActor, sheetIn } from '../../import/files';
import { Party } from '../../party';
import { clockOf, halt, LONG_REST, lucky, NO_COLD, viewOf } from '../scenes';
import { splitOff } from './apart';

const slots = (...totals) => totals.map((total) => ({ total, spent: 0 }));
const spell = (name, more) => ({ ...spellNamed(name), ...more });
const standing = (name) => spell(name, { standing: true });
const spent = (party) => party.member('Bryn').slots.map((pool) => pool.spent);
const cast = (party, name, more) => party.do({ type: 'castSpell', member: party.id('Bryn'), name, ...more });
const castings = ({ journal }) =>
  journal.filter(({ rule }) => rule === 'party.spells').map(({ text }) => text);

/** Bryn and four others on the tundra at 08:00, with 50 lb of dried rations. */
function five(bryn, house = {}) {
  const party = new Party({
    house: {
      ...NO_COLD,
      food: 'pounds',
      driedPoundsADay: 1,
      packs: false,
      rests: { limits: false },
      ...house,
    },
  });
  party.add('Bryn', { level: 5, ...bryn });
  for (const name of ['Ada', 'Cole', 'Dara', 'Eli']) party.add(name);
  const ware = party.c.house.catalogue.find(({ countsAs }) => countsAs.includes('dried-food'));
  party.do({
    type: 'addItem',
    holder: party.id('Ada'),
    ware: { ...ware, name: 'Biscuit', pounds: 1 },
    count: 50,
  });
  return party.intoTheWild();
}

const druid = (house) => five({ slots: slots(2), spells: [standing('Goodberry')] }, house);
const wizard = (hut = standing('Tiny Hut')) => five({ slots: slots(4, 3, 2), spells: [hut] });
const toBedtime = (party) => party.do({ type: 'passEvening' }, lucky);
const warnings = async (party) => (await viewOf(party, 'rest')).warnings.map(({ text }) => text).join(' ');

describe('party.spells', () => {
  test('Example: with two slots and a standing Goodberry, five eat no rations at 18:00 and one slot is left', () => {
    const party = druid().do(halt(10));
    expect([clockOf(party), party.poundsOf('Biscuit'), spent(party)]).toEqual(['18:00', 50, [1]]);
    expect(castings(party)).toEqual(['Bryn casts Goodberry.']);
  });

  test('the lowest slot that will do is spent, a pact slot before its equal', () => {
    const party = five({
      slots: slots(1, 1),
      pactSlots: { level: 2, total: 1, spent: 0 },
      spells: [spell('Goodberry')],
    });
    expect(spent(cast(party, 'Goodberry'))).toEqual([1, 0]);
    expect(spent(cast(party, 'Goodberry'))).toEqual([1, 0]);
    expect(party.member('Bryn').pactSlots.spent).toBe(1);
    expect(spent(cast(party, 'Goodberry'))).toEqual([1, 1]);
  });

  test('with no slot there is a warning, and a way past it', () => {
    const party = five({ spells: [spell('Goodberry')] });
    expect(() => cast(party, 'Goodberry')).toThrow('Bryn has no slot left for Goodberry.');
    expect(casters(party.c, party.g)[0].spells[0]).toMatchObject({
      badges: [{ text: 'No slot left' }],
      ways: [{ way: 'free' }],
    });
    expect(cast(party, 'Goodberry', { way: 'free' }).do(halt(10)).poundsOf('Biscuit')).toBe(50);
  });

  test('a ritual takes 10 minutes and no slot, and lasts from its end', () => {
    const party = cast(wizard(), 'Tiny Hut', { way: 'ritual' });
    expect([clockOf(party), spent(party), party.c.boons[0].endsAt - party.c.now]).toEqual([
      '08:10',
      [0, 0, 0],
      480,
    ]);
    expect(() => cast(druid(), 'Goodberry', { way: 'ritual' })).toThrow('Goodberry is not a ritual.');
  });

  test('Longstrider goes to the slowest who lacks it, or to whoever is named', () => {
    const party = five({ slots: slots(3), spells: [spell('Longstrider')] });
    party.do({ type: 'editMember', member: party.id('Dara'), sheet: { speedFeet: 25 } });
    for (const target of [undefined, undefined, party.id('Eli')]) cast(party, 'Longstrider', { target });
    expect(party.c.boons.map(({ holder }) => holder)).toEqual(
      ['Dara', 'Bryn', 'Eli'].map((name) => party.id(name)),
    );
  });

  test('Wind Walk lifts the caster’s group only, and ends in one entry', () => {
    const party = five({ spells: [spell('Wind Walk')] });
    splitOff(party, 'Scouts', 'Eli');
    cast(party.show('Bryn'), 'Wind Walk', { way: 'free' });
    expect(party.c.boons).toHaveLength(4);
    expect(party.do(halt(8), lucky).told.match(/Wind Walk ends/g)).toHaveLength(1);
  });

  test.each([
    [
      'in town',
      (party) => party.do({ type: 'placeParty', place: party.c.places.find(({ town }) => town).id }),
    ],
    [
      'by someone unconscious',
      (party) => party.house({ ladder: '2014' }).set('Bryn', { exhaustion: Array(5).fill('other') }),
    ],
    ['when there are berries already', (party) => cast(party, 'Goodberry', { way: 'free' })],
  ])('no order is followed %s', (_, prepare) => {
    expect(spent(prepare(druid()).do(halt(10), lucky))).toEqual([0]);
  });

  test('once the slots are gone the stores are eaten', () => {
    expect(druid().do(halt(58), lucky).poundsOf('Biscuit')).toBe(45);
  });

  test('a group under its own standing order casts too', () => {
    const party = druid();
    splitOff(party, 'Scouts', 'Bryn');
    expect(castings(party.show('Ada').do(halt(10), lucky))).toEqual(['Bryn casts Goodberry.']);
  });

  test('another group’s Tiny Hut is no reason not to cast one', () => {
    const party = splitOff(wizard(), 'Scouts', 'Ada');
    const { name, effects } = spellNamed('Tiny Hut');
    party.doFor('Scouts', { type: 'giveBoon', name, effects, holder: null, hours: 24 });
    expect(castings(toBedtime(party).do(LONG_REST, lucky))).toEqual(['Bryn casts Tiny Hut as a ritual.']);
  });

  test('a standing Tiny Hut is a ritual at the evening’s end, and covers the night', async () => {
    const party = toBedtime(wizard());
    expect(await warnings(party)).not.toContain('Tiny Hut');
    expect((await viewOf(party, 'rest')).sleepers[1].sleepsIn).not.toContain('until');
    party.do({ type: 'longRest', interruptAfter: 479 }, lucky);
    expect([castings(party), spent(party), party.c.boons.length]).toEqual([
      ['Bryn casts Tiny Hut as a ritual.'],
      [0, 0, 0],
      1,
    ]);
  });

  test('with no evening it takes a slot, and it is not cast over one that lasts the night', () => {
    expect(spent(wizard().do({ type: 'longRest', interruptAfter: 60 }, lucky))).toEqual([0, 0, 1]);
    expect(castings(cast(toBedtime(wizard()), 'Tiny Hut').do(LONG_REST, lucky))).toHaveLength(1);
  });

  test('a boon that will end during the rest is pointed out, unless an order renews it', async () => {
    const early = (party) => cast(party, 'Tiny Hut').do(halt(2));
    expect(await warnings(early(wizard(spell('Tiny Hut'))))).toContain(
      'Tiny Hut ends at 16:00, before the rest does.',
    );
    expect(await warnings(early(wizard()))).not.toContain('Tiny Hut');
  });

  describe('the wood for a night under a standing Tiny Hut', () => {
    const HUT = { slots: slots(4, 3, 2), spells: [standing('Tiny Hut')] };
    /** Dressed, with no bedrolls or tents, where only a fire or a shelter eases the night. */
    function sleepingRough(bryn, house) {
      const party = five(bryn, { countFirewood: true, coldAsleep: { camp: true }, ...house });
      return party.give(party.id('Ada'), { Firewood: 30 });
    }

    test('is none, where a pound an hour would else be burned', async () => {
      const [bare, hut] = [sleepingRough({}), sleepingRough(HUT)];
      expect([woodTonight(bare.c, bare.g), woodADay(bare.c, bare.g)]).toEqual([8, 8]);
      expect([woodTonight(hut.c, hut.g), woodADay(hut.c, hut.g)]).toEqual([0, 0]);
      expect((await viewOf(hut, 'camp')).fire.status.text).toBe('None needed');
      expect([hut.c.boons, spent(hut)]).toEqual([[], [0, 0, 0]]);
      expect(toBedtime(hut).do(LONG_REST, lucky).poundsOf('Firewood')).toBe(30);
    });

    test('is the whole night’s if there is neither time for a ritual nor a slot', () => {
      const party = sleepingRough({ ...HUT, slots: slots(4) });
      expect([woodTonight(party.c, party.g, 10), woodTonight(party.c, party.g, 0)]).toEqual([0, 8]);
    });

    test('counts on packs for tonight only, and not once they are empty', () => {
      const party = sleepingRough(HUT, { packs: true });
      party.member('Bryn').packUses = 1;
      expect([woodTonight(party.c, party.g), woodADay(party.c, party.g)]).toEqual([0, 8]);
      for (const member of party.c.members) member.packUses = 0;
      expect(woodTonight(party.c, party.g)).toBe(8);
    });
  });

  test('slots that are written down are told as spent or regained', () => {
    const party = wizard();
    const write = (slotsSpent) =>
      party.do({ type: 'setCondition', member: party.id('Bryn'), slotsSpent }).journal.at(-1).text;
    expect(write([2, 1, 0])).toBe('Bryn: 3 spell slots spent.');
    expect(write([1, 1, 1])).toBe('Bryn: 1 spell slot spent and 1 spell slot regained.');
  });

  test('the meal’s preview and the food needed count on the order', async () => {
    const party = druid().headFor(40, 'tundra');
    expect((await viewOf(party, 'camp')).meal.plan[0].text).toBe('Goodberry feeds 5');
    const outlook = outlookOf(party.c, party.g);
    expect(outlook.meals).toBeGreaterThan(2);
    expect(FOOD.reckon(party.c, party.g, outlook).needed).toBe(0);
  });

  test('a file fills the list, and a later one keeps the DM’s orders', async () => {
    const party = new Party();
    await bringIn(party, ['Name,Level,Spells\nBryn,5,"goodberry, Fireball"']);
    party.do({ type: 'orderSpell', member: party.id('Bryn'), name: 'Goodberry', standing: true });
    await bringIn(party, ['Name,Level,Spells\nBryn,5,Goodberry; Tiny Hut (ritual)']);
    expect(party.member('Bryn').spells).toEqual([standing('Goodberry'), spell('Tiny Hut')]);
  });

  test('D&D Beyond and Foundry files give their travel spells', async () => {
    const names = ['Ilya’s Tiny Hut', 'Wind Wall'];
    const beyond = beyondCharacter({
      classSpells: [{ spells: names.map((name) => ({ definition: { name } })) }],
    });
    const foundry = foundryActor(
      {},
      names.map((name) => ({ name, type: 'spell', system: {} })),
    );
    for (const file of [beyond, foundry]) expect((await sheetIn(file)).spells).toEqual([spell('Tiny Hut')]);
  });
});

describe('pack.spells', () => {
  test('an order is paid for in the same step, and stops when nothing is left to pay with', () => {
    const party = druid({ packs: true });
    for (const member of party.c.members) member.packUses = member.name === 'Bryn' ? 1 : 0;
    party.g.componentsGp = 0;
    expect(FOOD.reckon(party.c, party.g, { meals: 2 }).needed).toBe(5);
    party.do(halt(34), lucky);
    expect([party.member('Bryn').packUses, spent(party), party.poundsOf('Biscuit')]).toEqual([0, [1], 45]);
  });
});
