import { describe, expect, it } from 'vitest';
import { gearPounds } from '../../../src/rules/gear/load';
import { Party } from '../../party';
import { boon, LONG_REST } from '../scenes';

const packed = (str = 18) => new Party({ house: { packs: true } }).add('Ada', { scores: { str }, gear: {} });
const usesOf = ({ c }) => c.members.map((member) => member.packUses);
const act = (party, type, input) => party.do({ type, member: party.id('Ada'), ...input });
const draw = (party, item) => act(party, 'drawFromPack', { item });

describe('pack.uses', () => {
  it.each([
    [8, 2, 20],
    [18, 8, 80],
    [22, 12, 100],
  ])('gives STR %d %d uses, weighing %d lb', (str, uses, lb) => {
    const party = packed(str);
    expect([usesOf(party), gearPounds(party.c, party.member('Ada'))]).toEqual([[uses], lb]);
    expect(gearPounds(party.house({ packs: false }).c, party.member('Ada'))).toBe(0);
  });

  it('pools uses for one item, and refuses when they are too few', () => {
    expect(() => draw(packed(8), 'Tent')).toThrow('3 uses');
    expect(usesOf(draw(packed(8).add('Bram'), 'Tent'))).toEqual([0, 1]);
  });
});

describe('pack.items', () => {
  it.each([
    [3, ['Tent']],
    [2, ['Climbing gear', 'Spare warm clothes', 'Bedroll', 'Hunting trap']],
    [1, ['Meal', 'Water or wine', 'Mess kit', 'Bandages', 'Healing potion', 'Tinderbox', '10 torches']],
    [1, ['Lantern with an hour’s oil', 'Rope, 50 ft', '10 arrows or bolts', 'Writing things']],
  ])('takes %d for each of %j', (uses, items) => {
    for (const party of items.map((item) => draw(packed(), item)))
      expect([usesOf(party), party.c.items.length]).toEqual([[8 - uses], 1]);
  });

  it('gives a tent and bedroll that keep off the night', () => {
    expect(draw(draw(packed().intoTheWild(), 'Tent'), 'Bedroll').do(LONG_REST).asked).toEqual([]);
  });

  it('gives 25 gp of components, or what the DM allows, for a use', () => {
    const party = act(packed(), 'drawComponents');
    act(party, 'drawAnything', { ware: party.c.house.catalogue.find(({ name }) => name === 'Shovel') });
    expect([usesOf(party), party.g.componentsGp, party.poundsOf('Shovel')]).toEqual([[6], 25, 5]);
  });
});

describe('pack.spells', () => {
  it.each(['Goodberry', 'Tiny Hut', 'Create Food and Water'])(
    'has %s take 10 gp of components, or else a use',
    (spell) => {
      const party = packed().do({ type: 'setComponents', gp: 15 }).do(boon(spell));
      expect([party.g.componentsGp, usesOf(party)]).toEqual([5, [8]]);
      expect([party.do(boon(spell)).g.componentsGp, usesOf(party)]).toEqual([5, [7]]);
    },
  );

  it('charges for a spell that the DM adds, and no other', () => {
    expect(usesOf(packed().do(boon('Guidance')))).toEqual([8]);
    expect(
      usesOf(
        packed()
          .house({ packSpells: ['Guidance'] })
          .do(boon('Guidance')),
      ),
    ).toEqual([7]);
  });

  it('charges nothing with packs off', () => {
    const party = packed().house({ packs: false }).do(boon('Goodberry'));
    expect(() => act(party, 'payForSpell', { spell: 'Goodberry' })).toThrow('does not use');
    expect(usesOf(party)).toEqual([8]);
  });
});
