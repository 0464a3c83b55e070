import { describe, expect, it } from 'vitest';
import { Party } from '../../party';
import { boon, counters, halt, LONG_REST, NO_COLD, setCounters, travel, viewOf } from '../scenes';

const SHORT_REST = { type: 'shortRest' };
const restsOf = (party, name) => [counters(party, name).longRests, counters(party, name).shortRests];
const plan = (party, chosen) => party.do({ type: 'planRest', member: party.id('Ada'), plan: chosen });

/** Ada is level 5, at 1 of 28 HP. */
function weary(sheet, house) {
  const party = new Party({
    house: { ...NO_COLD, rests: { limits: true, comfort: true, stories: true }, ...house },
  });
  return party
    .add('Ada', { level: 5, ...sheet })
    .do(boon({ kind: 'needs-no-food' }))
    .intoTheWild()
    .set('Ada', { hp: 1 });
}

const spent = (sheet, house) => setCounters(weary(sheet, house), 'Ada', { longRests: 1, shortRests: 1 });

describe('rest.limits', () => {
  it('heals nothing at level 5 on the fourth long rest in the wild', () => {
    const party = weary();
    expect([1, 2, 3, 4].map(() => party.set('Ada', { hp: 1 }).do(LONG_REST).member('Ada').hp)).toEqual([
      28, 28, 28, 1,
    ]);
  });

  it('allows three short rests, which a long one refills with all Hit Dice', () => {
    const party = weary();
    const rest = { ...SHORT_REST, hitDice: { [party.id('Ada')]: [8] } };
    party.do(rest, [2]).do(rest, [2]).do(rest, [2]).do(rest);
    expect([party.member('Ada').hp, restsOf(party)]).toEqual([7, [3, 0]]);
    expect([restsOf(party.do(LONG_REST)), party.member('Ada').hitDice[0].spent]).toEqual([[2, 3], 0]);
  });

  it('lets a member just sleep, facing the cold as usual', () => {
    const party = plan(spent({}, { coldAsleep: { camp: true } }), 'sleep').do(LONG_REST, [true]);
    expect([party.member('Ada').hp, restsOf(party)]).toEqual([1, [1, 1]]);
  });

  it.each([
    [
      'arriving in a town',
      (party) =>
        party
          .do({ type: 'typeLegs', destination: 'Targos', legs: [{ miles: 1, terrain: 'road' }] })
          .do(travel(1)),
    ],
    ['being put in a town', (party) => party.do({ type: 'placeParty', place: 'targos' })],
    [
      'a haven',
      (party) =>
        party.do({
          type: 'describeRegion',
          woodDc: null,
          forageDc: null,
          forageAdvantage: false,
          haven: true,
        }),
    ],
  ])('is refilled by %s, where rests are free', (_, reach) => {
    const party = reach(spent());
    expect(restsOf(party)).toEqual([3, 3]);
    expect([restsOf(party.do(LONG_REST)), party.member('Ada').hp]).toEqual([[3, 3], 28]);
  });
});

describe('rest.comfort', () => {
  const seek = (party, rolls) => plan(party, 'comfort').do(LONG_REST, rolls);
  const offered = ({ asked }) => asked.at(-1).choices.map((choice) => choice.value);

  it.each([
    [[17], 28, [3, 3]],
    [[16, 'flaw'], 28, [1, 1]],
    [[10, 'flaw'], 28, [1, 1]],
    [[9, 'flaw'], 1, [1, 1]],
  ])('on %j leaves %d HP and rests of %j', (rolls, hp, rests) => {
    const party = seek(spent(), rolls);
    expect([party.member('Ada').hp, restsOf(party)]).toEqual([hp, rests]);
  });

  it('makes a natural 1 with +9 the worst result, which gives back 2, 1 and 0 of 4, 3 and 1 slots', () => {
    const slots = [4, 3, 1].map((total) => ({ total, spent: total }));
    const ada = seek(spent({ slots, saves: { wis: { proficiency: 0, bonus: 9 } } }), [1, 'trouble']).member(
      'Ada',
    );
    expect([ada.hp, ada.slots.map((slot) => slot.total - slot.spent)]).toEqual([1, [2, 1, 0]]);
  });

  it('offers what they can pay, and never their last', () => {
    const party = seek(spent(), [10, 'flaw']);
    expect(offered(party)).toEqual(['trouble', 'cut-off', 'flaw', 'exhaustion']);
    seek(party.house({ food: 'survival-die', packs: true }), [10, 'die']);
    expect(offered(party)).toEqual(['trouble', 'cut-off', 'die', 'pack', 'exhaustion']);
    expect(counters(seek(party, [10, 'pack']))).toMatchObject({ survivalDie: 8, packUses: 1 });
  });

  it('is not sought once cut off, until the DM says so', () => {
    const party = seek(spent(), [10, 'cut-off']);
    expect(seek(party, []).asked).toEqual([]);
    expect(restsOf(seek(setCounters(party, 'Ada', { comfortCutOff: false }), [17]))).toEqual([3, 3]);
  });

  it('leaves a level that only a later long rest clears', () => {
    const party = seek(spent(), [10, 'exhaustion']);
    expect(party.do({ ...SHORT_REST, hitDice: { [party.id('Ada')]: [] } }).member('Ada').exhaustion).toEqual([
      'comfort',
    ]);
    expect(party.do(LONG_REST).member('Ada').exhaustion).toEqual([]);
  });
});

describe('rest.stories', () => {
  const rested = (cha = 10) => spent().add('Bram', { scores: { cha } }).add('Cora').do(SHORT_REST);
  const tell = (party, rolls) => party.do({ type: 'tellStory', teller: party.id('Bram') }, rolls);
  const bond = (party) => party.do({ type: 'formBond', listener: party.id('Ada'), bond: 'I owe him.' });

  it.each([
    [16, 9, 10],
    [4, -2, 1],
  ])('from CHA %d, on a total of %d, takes 1 HP to %d, and asks no roll of the unhurt', (cha, total, hp) => {
    const party = tell(rested(cha), [total]);
    expect(party.asked[0].max).toBe(6 + (cha - 10) / 2);
    expect(party.c.members.map((member) => member.hp)).toEqual([hp, 8, 8]);
  });

  it('heals nobody past their maximum', () => {
    expect(tell(rested().set('Cora', { hp: 7 }), [1, 6]).member('Cora').hp).toBe(8);
  });

  it('is told once in a rest', () => {
    expect(() => tell(tell(rested(), [1]))).toThrow('One story');
    expect(() => tell(rested().do(halt(1)))).toThrow('in camp');
  });

  const camped = () => spent().add('Bram').do({ type: 'makeCamp' });
  const outcomeOf = async (party) =>
    (await viewOf(party, 'rest')).report.rows[0].outcome.map((badge) => badge.text);

  it('told in the evening is that night’s story, and is in the morning report', async () => {
    const party = tell(camped(), [4]);
    expect(party.member('Ada').hp).toBe(5);
    expect(() => tell(party.do(halt(1)))).toThrow('One story');
    expect(await outcomeOf(party.do(LONG_REST))).toEqual(['+23 HP', '+4 HP from the story']);
    expect(() => tell(party.do(halt(1)))).toThrow('One story');
  });

  it('can be told over breakfast, and again on the next evening in the same camp', async () => {
    const party = tell(plan(camped(), 'sleep').do(LONG_REST), [3]);
    expect(await outcomeOf(party)).toContain('+3 HP from the story');
    expect(tell(party.do(halt(10)), [2]).member('Ada').hp).toBe(6);
    expect(tell(plan(camped(), 'sleep').do(LONG_REST).do(halt(1)), [3]).member('Ada').hp).toBe(4);
  });

  it('records a new bond, which refills the rests of both and of nobody else', () => {
    const party = rested();
    for (const name of ['Bram', 'Cora']) setCounters(party, name, { longRests: 0 });
    bond(tell(party, [1]));
    expect(['Ada', 'Bram', 'Cora'].map((name) => restsOf(party, name))).toEqual([
      [3, 3],
      [2, 3],
      [0, 3],
    ]);
    expect(party.member('Ada').bonds).toBe('Bram: I owe him.');
  });

  it('moves nobody who was not there to hear it', () => {
    expect(() => bond(tell(rested().set('Ada', { dead: true })))).toThrow('another listener');
  });
});
