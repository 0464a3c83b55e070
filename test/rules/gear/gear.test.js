import { describe, expect, it } from 'vitest';
import { Party } from '../../party';
import { boon, halt, meals, travel, viewOf } from '../scenes';

const figureOf = async (party, label) =>
  (await viewOf(party, 'party')).members[0].figures.find((figure) => figure.label === label).value;
const laden = (pounds, house) => new Party({ house }).add('Ada', { gear: { Firewood: pounds } });

describe('gear.load', () => {
  it.each([
    [150, false, '30 ft'],
    [151, false, '5 ft'],
    [50, true, '30 ft'],
    [51, true, '20 ft'],
    [100, true, '20 ft'],
    [101, true, '10 ft'],
    [151, true, '5 ft'],
  ])('gives STR 10 with %i lb (variant: %s) %s', async (pounds, variantEncumbrance, speed) => {
    expect(await figureOf(laden(pounds, { variantEncumbrance }), 'Speed')).toBe(speed);
  });

  it.each([
    [100, [1, 1]],
    [101, [1, 2]],
  ])('under the variant, %i lb rolls %j d20s for WIS and CON', (pounds, d20s) => {
    const { journal } = laden(pounds, { variantEncumbrance: true })
      .headFor(5, 'mountain')
      .do(travel(1), [null, null]);
    expect(journal.flatMap((entry) => entry.rolls).map((roll) => roll.faces.length)).toEqual(d20s);
  });

  it('doubles the limit for Powerful Build', async () => {
    expect(await figureOf(laden(300).do(boon('Powerful Build')), 'Speed')).toBe('30 ft');
  });

  it('draws food from anyone on the trip, who then carries less, and never from a cache', async () => {
    const party = new Party()
      .add('Ada', { gear: { 'Dried rations': 3 } })
      .add('Bram')
      .give('targos', { 'Fresh food': 9 });
    meals(party.intoTheWild(), 1);
    expect([await figureOf(party, 'Load, lb'), party.poundsOf('Fresh food')]).toEqual(['2/150', 9]);
  });

  it('moves any part of a stack, and no more than there is', () => {
    const party = laden(10).add('Bram', { gear: { Firewood: 1 } });
    const move = (count) =>
      party.do({ type: 'moveItem', item: party.c.items[0].id, count, to: party.id('Bram') });
    expect(move(3).c.items.map((item) => item.count)).toEqual([7, 4]);
    expect(() => move(8)).toThrow('only 7');
    expect(move(7).c.items).toMatchObject([{ count: 11, holder: party.id('Bram') }]);
  });

  it('keeps coins exact', () => {
    // Clothing 10 gp, bedroll 15 sp, rope 1 gp and 3 cp of wood are 1,253 cp, out of 2,000.
    const party = new Party()
      .add('Ada', { gear: {} })
      .do({ type: 'setCoins', member: null, coins: { pp: 2, gp: 0, sp: 0, cp: 0 } });
    party.do({ type: 'outfit', foodDays: 0, woodPounds: 3, tents: false, snowshoes: false, pay: true });
    expect(party.g.purse).toEqual({ pp: 0, gp: 7, sp: 4, cp: 7 });
  });
});

describe('gear.winter', () => {
  const { catalogue } = new Party().c.house;

  it.each([
    ['Cold weather clothing', 5, 1000],
    ['Padded cold weather clothing', 8, 1500],
    ['Cold weather hide armor', 20, 2000],
    ['Winter bedroll', 10, 150],
    ['Heavy fur cloak', 20, 1500],
    ['Canvas tent', 20, 200],
    ['Fur tent', 40, 2000],
    ['Snowshoes', 4, 200],
    ['Dried rations', 2, 50],
  ])('lists %s at %i lb and %i cp', (name, pounds, priceCp) => {
    expect(catalogue).toContainEqual(expect.objectContaining({ name, pounds, priceCp }));
  });

  it('lists the rest of the kit', () => {
    const listed = catalogue.map((ware) => ware.name.toLowerCase()).join();
    const kit =
      'rope,goggles,tinderbox,fishing tackle,ice saw,handaxe,felling axe,shovel,lantern,oil,torch,climber’s kit,hunting trap,healer’s kit,potion of healing,firewood,fresh food';
    expect(kit.split(',').filter((name) => !listed.includes(name))).toEqual([]);
  });

  it.each([
    ['Cold weather clothing', 14],
    ['Padded cold weather clothing', 15],
    ['Cold weather hide armor', 14],
  ])('%s is warm, and AC %i at DEX 18', async (name, ac) => {
    const party = new Party()
      .add('Ada', { scores: { dex: 18 }, gear: { [name]: 1 } })
      .intoTheWild()
      .do(halt(2));
    expect((await viewOf(party, 'party')).members[0].summary).toContain(`AC ${ac}`);
  });

  it('counts a custom item as what the DM says', () => {
    const party = new Party().add('Ada', { gear: {} }).intoTheWild();
    const ware = { ...catalogue[0], name: 'Yeti pelt', countsAs: ['warm-clothing'] };
    expect(party.do({ type: 'addItem', holder: party.id('Ada'), ware, count: 1 }).do(halt(2)).asked).toEqual(
      [],
    );
  });

  it('outfits everyone with what they lack, once', () => {
    const outfit = { type: 'outfit', foodDays: 4, woodPounds: 10 };
    const party = new Party()
      .add('Ada')
      .add('Bram', { gear: { 'Fresh food': 6 } })
      .add('Cora', { gear: {} })
      .do(outfit);
    const pounds = {
      'Cold weather clothing': 15,
      'Winter bedroll': 30,
      Snowshoes: 12,
      'Canvas tent': 40,
      'Dried rations': 20,
      Firewood: 10,
    };
    for (const name in pounds) expect(party.poundsOf(name), name).toBe(pounds[name]);
    expect(() => party.do(outfit)).toThrow('already');
  });

  it('lists a ware that is kept in the catalogue once, and says so as for any house rule', () => {
    const party = new Party().add('Ada');
    const ware = { name: 'Sealskin', pounds: 3, priceCp: 200, cubicFeet: null, countsAs: [], warmthBonus: 0 };
    for (const pounds of [3, 4])
      party.do({
        type: 'addItem',
        holder: party.id('Ada'),
        count: 1,
        ware: { ...ware, pounds },
        keepInCatalogue: true,
      });
    expect(party.c.house.catalogue.filter(({ name }) => name === 'Sealskin')).toEqual([
      { ...ware, pounds: 4 },
    ]);
    expect(party.journal.at(-1).text).toBe(
      'House rule changed. Catalogue: Sealskin: 3 lb, 2 gp → 4 lb, 2 gp.',
    );
  });
});
