import { describe, expect, it } from 'vitest';
import { Party } from '../../party';
import { boon, fire, halt, levels, LONG_REST, lucky, meals, TENTED, travel, viewOf } from '../scenes';

describe('party.member', () => {
  it('needs only a name', () => {
    const party = new Party().do({ type: 'addMember', sheet: { name: ' Ada ' } });
    expect(party.member('Ada')).toMatchObject({ level: 1, hp: 8, speedFeet: 30 });
    expect(() => party.do({ type: 'addMember', sheet: { name: ' ' } })).toThrow('Enter a name');
  });

  it('keeps what an edit does not name', () => {
    const party = new Party().add('Ada', { maxHp: 20, flaws: 'Proud' }).set('Ada', { hp: 5 });
    party.do({ type: 'editMember', member: party.id('Ada'), sheet: { level: 2, maxHp: 26 } });
    expect(party.member('Ada')).toMatchObject({ hp: 5, maxHp: 26, flaws: 'Proud', hitDice: [{ total: 2 }] });
  });

  it('is touched by no rule while absent, and shares nothing', () => {
    const party = new Party().add('Ada', { gear: TENTED }).add('Bram', { gear: { 'Dried rations': 3 } });
    party
      .set('Bram', { hp: 1, wet: true, exhaustion: levels(2) })
      .do({ type: 'setAway', member: party.id('Bram'), away: true }, ['leave']);
    const left = party.member('Bram');
    party.headFor(30, 'road').do(travel(8)).do(LONG_REST);
    expect([party.member('Bram'), party.poundsOf('Dried rations')]).toEqual([left, 6]);
    party.do({ type: 'setAway', member: left.id, away: false }, ['here']).do(halt(1), [true]);
    expect(party.asked[0].name).toBe('Bram');
  });
});

describe('party.boons', () => {
  function hungry(count) {
    const party = new Party();
    for (let i = 0; i < count; i++) party.add(`Walker ${i}`);
    return party.intoTheWild();
  }
  const fed = (party) => meals(party, 1).c.members.filter((member) => !member.daysWithoutFood).length;

  it.each([
    ['Goodberry', [10, 0]],
    ['Create Food and Water', [15, 0]],
    ['Outlander', [6, 6]],
    [{ kind: 'needs-no-food' }, [16, 16]],
  ])('%j feeds %j of 16 over two days, and the journal names it', (what, counts) => {
    const party = hungry(16).do(boon(what));
    expect([fed(party), fed(party)]).toEqual(counts);
    expect(party.journal.find((entry) => entry.kind === 'food').text).toContain(boon(what).name);
  });

  it('Tiny Hut shelters 10 for 8 hours, and then ends', () => {
    const party = hungry(11).do(boon('Tiny Hut')).do(LONG_REST, [true]);
    expect([party.asked[0].name, party.c.boons]).toEqual(['Walker 10', []]);
  });

  it('helps only the member who holds it', () => {
    const party = new Party().add('Ada', { gear: {} }).add('Bram', { gear: {} }).intoTheWild();
    party.do(boon('Boots of the Winterlands', party.id('Ada'))).do(halt(1), [true]);
    expect(party.asked[0].name).toBe('Bram');
    expect(party.told).toMatch(/Ada needs no saves.*Boots of the Winterlands/);
  });

  it('stops helping at its end time', () => {
    const party = new Party().add('Ada', { gear: {} }).intoTheWild();
    expect(party.do({ ...boon({ kind: 'cold-immunity' }), hours: 2 }).do(halt(5), lucky).asked).toHaveLength(
      3,
    );
  });

  it('adds a flat bonus or a die to the chosen rolls only', () => {
    const party = new Party().add('Ada', { gear: {} }).headFor(9, 'mountain').do(boon('Guidance'));
    party.do(boon({ kind: 'roll-bonus', amount: 2, rolls: 'con-save' })).do(travel(1), [null, null]);
    const [check, save] = party.journal.flatMap((entry) => entry.rolls);
    expect(check.parts.map((part) => part.label)).toEqual(['WIS', 'Guidance d4']);
    expect(check.total).toBe(check.kept + check.parts[1].value);
    expect(save.total).toBe(save.kept + 2);
  });

  it('Trance shows on the rota, and allows a watch of four hours', async () => {
    const party = hungry(3);
    const { watches, warnings } = await viewOf(
      party.do(boon('Trance', party.id('Walker 2'))).do(fire('none')),
      'rest',
    );
    expect(watches.filter((watch) => watch.name.includes('Trance'))).toHaveLength(2);
    expect(warnings).toEqual([]);
  });

  it('never comes from a species’ name', () => {
    expect(
      new Party().add('Goliath', { notes: 'Goliath', gear: {} }).intoTheWild().do(halt(1), lucky).asked,
    ).toHaveLength(1);
  });
});
