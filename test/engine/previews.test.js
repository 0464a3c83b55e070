import { describe, expect, it } from 'vitest';
import { roughlyWhen } from '../../src/views/forecast/names';
import { answerQuery } from '../../src/views/queries';
import { Desk } from '../desk';
import { Party } from '../party';
import { boon, fire, levels, meals, setJob, setTime, TENTED } from '../rules/scenes';

const viewOf = async (party, screen) => (await Desk.of(party)).view(screen);
const texts = (badges) => badges.map((badge) => badge.text);
const atBedtime = (party) => party.intoTheWild().do(setTime(22));

describe('the rest beforehand', () => {
  it('gives the odds of failing and of falling', async () => {
    // DC 12 at +2 fails on 1 to 9. 8d6 is 28 or more 54.0% of the time: 0.45 × 0.540 = 24%.
    const party = atBedtime(new Party().add('Ada', { scores: { con: 14 }, maxHp: 28 })).set('Ada', { hp: 8 });
    const [ada] = (await viewOf(party, 'rest')).sleepers;
    expect(ada.gains).toBe('+20 HP');
    expect(texts(ada.risks)).toEqual(['DC 12, 45% to fail', '8d6 cold: 24% to fall to 0 HP']);
  });

  it('allows for the disadvantage of exhaustion that the rest will not clear', async () => {
    // 1 − 0.45² = 80%.
    const party = atBedtime(new Party().add('Ada', { maxHp: 60 })).set('Ada', {
      exhaustion: Array(3).fill('hunger'),
    });
    expect(texts((await viewOf(party, 'rest')).sleepers[0].risks)).toEqual([
      'DC 12, 80% to fail',
      '8d6 cold',
    ]);
  });

  /** At 16:00, with no food, and two days without any already. */
  function starving(condition) {
    const party = new Party().add('Ada', { level: 5, maxHp: 50, gear: TENTED }).intoTheWild();
    party.do(setTime(16)).set('Ada', condition).member('Ada').daysWithoutFood = 2;
    return party;
  }

  it('says who will starve to death in it, on Rest and in Camp', async () => {
    const party = starving({ exhaustion: levels(5) });
    const [ada] = (await viewOf(party, 'rest')).sleepers;
    expect([ada.gains, ...texts(ada.risks)]).toEqual(['Nothing', 'Starves to death']);
    expect(texts((await viewOf(party, 'camp')).campers[0].tonight)).toContain('Starves to death');
  });

  it('gives the dying nothing, though they have much to regain', async () => {
    const party = new Party().add('Ada').add('Bram').intoTheWild();
    party.do({ type: 'setCondition', member: party.id('Ada'), hp: 0 });
    expect((await viewOf(party, 'rest')).sleepers[0].gains).toBe('Nothing');
  });

  it('counts the meal that is missed during it', async () => {
    const [ada] = (await viewOf(starving({ hp: 10 }), 'rest')).sleepers;
    expect(ada).toMatchObject({ gains: '+28 HP', shortfalls: ['Hunger takes 30% off the healing: 12 HP.'] });
    expect(texts(ada.risks)).toEqual(['Hunger: +1 exhaustion']);
  });

  it('shows a Tiny Hut only for as long as it lasts', async () => {
    const party = new Party().add('Ada', { gear: TENTED }).intoTheWild().do(setTime(16));
    party.do(boon({ kind: 'needs-no-food' })).do({ ...boon({ kind: 'shelter', amount: 9 }), hours: 8 });
    expect(texts((await viewOf(party, 'camp')).shelters)).toContain(
      'Magical shelter: 1 sleeper, room for 9, until 00:00',
    );
    expect((await viewOf(party.do({ type: 'passEvening' }), 'rest')).sleepers[0].sleepsIn).toBe(
      'Bedroll, magical shelter until 00:00, then canvas tent',
    );
  });

  it('burns no wood inside the hut, and lights the fire when it ends', async () => {
    const party = atBedtime(new Party().add('Ada', { gear: { 'Cold weather clothing': 1, Firewood: 10 } }));
    party.do({ ...boon({ kind: 'shelter', amount: 9 }), hours: 2 });
    expect((await viewOf(party, 'camp')).fire.status.text).toBe('To be lit when needed');
    expect((await viewOf(party, 'rest')).fire).toEqual([0, 0, 1, 1, 1, 1, 1, 1]);
    expect(party.do({ type: 'longRest' }).poundsOf('Firewood')).toBe(4);
  });

  it('burns the wood that is likely to be gathered, and gives the odds of there being enough', async () => {
    // Two checks at +7 against DC 10 bring 7.65 lb each. They come to less than 8 lb in 72 of 400 ways:
    // 9 where both bring nothing, 2 × 3 × 7 where one does, and 21 where neither does.
    const gear = { 'Cold weather clothing': 1, 'Felling axe': 1 };
    const party = new Party().add('Ada', { scores: { str: 20 }, gear }).intoTheWild();
    setJob(
      party
        .do(setTime(20))
        .do(boon({ kind: 'needs-no-food' }))
        .do(fire('night')),
      'Ada',
      'wood',
    );
    const [ada] = (await viewOf(party, 'camp')).campers;
    expect(ada.prospect.text).toMatch(/^About 15 lb/);
    expect(texts(ada.tonight)).toEqual(['82% for enough wood', 'No bedroll']);
  });

  it('counts every hour left for gathering, where nobody is given the job', async () => {
    // Four checks at +7 against DC 10 bring in under 8 lb in 2,426 ways of 160,000.
    const party = new Party()
      .add('Ada', { scores: { str: 20 }, gear: { 'Cold weather clothing': 1, 'Felling axe': 1 } })
      .intoTheWild();
    party
      .do(setTime(20))
      .do(boon({ kind: 'needs-no-food' }))
      .do(fire('night'));
    const [ada] = (await viewOf(party, 'camp')).campers;
    expect(texts(ada.tonight)).toContain('98% for enough wood');
  });

  it('warns of wood running out and of an overlong watch', async () => {
    const party = atBedtime(new Party().add('Ada', { gear: { Firewood: 5 } }));
    expect(texts((await viewOf(party, 'rest')).warnings)).toEqual([
      'The wood runs out at 03:00. 3 lb more would see the night through.',
      'Too long on watch: Ada, 8 hours. Whether that spoils the rest is your call.',
    ]);
  });

  it('warns of a second long rest in 24 hours, and allows it', async () => {
    const party = new Party().add('Ada').do({ type: 'longRest' });
    expect(texts((await viewOf(party, 'rest')).warnings)).toEqual([
      'This is their second long rest in 24 hours.',
    ]);
    expect(party.do({ type: 'longRest' }).g.lastRest.kind).toBe('long');
  });
});

describe('the journey beforehand', () => {
  const toDineval = (sheet) =>
    new Party().add('Ada', sheet).do({ type: 'setDestination', place: 'caer-dineval' });

  it.each([
    [7 * 60 + 11, 'today, about 07:10'],
    [7 * 60 + 4, 'today, about 07:10'],
    [23 * 60 + 57, 'tomorrow, about 00:00'],
  ])('at 07:02, gives minute %i of the day as %s', (minute, text) => {
    const { c } = new Party();
    const midnight = c.now - (c.now % 1440);
    expect(roughlyWhen({ ...c, now: midnight + 7 * 60 + 2 }, midnight + minute)).toBe(text);
  });

  it('arrives after 8 hours, a night, and 2.5 hours from 06:00, and counts the stores for it', async () => {
    const { route, plans, stores } = await viewOf(toDineval(), 'travel');
    expect(route.arrival.text).toBe('Arriving tomorrow, about 08:30');
    expect(plans).toMatchObject({ hour: '1.5 mi', day: '12 mi, to 16:00' });
    expect(stores.map((store) => store.short)).toEqual(['2 lb short', '8 lb short']);
  });

  it('gives a +5 navigator 45% to waste an hour of blizzard, and 25% to lose someone', async () => {
    const party = toDineval({ scores: { wis: 20 } })
      .add('Bram')
      .weather('blizzard', 8);
    expect(texts((await viewOf(party, 'travel')).march.warnings)).toEqual([
      '45% to waste each hour',
      '25% to lose someone',
    ]);
  });
});

describe('leaving animals beforehand', () => {
  const withDogs = () => new Party().add('Ada').do({ type: 'addTeam', dogs: 4 });
  const leave = ({ c }) => ({ type: 'leaveHere', stable: [c.vehicles[0].id] });
  const warningsOf = (party) => answerQuery(party.c, { name: 'feedWarnings', input: leave(party) });

  it('says nothing in a town, which boards them', () => {
    expect(warningsOf(withDogs())).toEqual([]);
  });

  it('says how long their feed lasts elsewhere, and when they starve', () => {
    // Two days of feed, four days of grace at a CON modifier of +2, and then six levels of exhaustion.
    const party = withDogs()
      .intoTheWild()
      .do(boon({ kind: 'needs-no-food' }));
    party.give(party.c.vehicles[0].id, { 'Dog food': 2 * 4 * party.c.house.animals.feedPounds.dog });
    expect(warningsOf(party)).toEqual([
      'Nobody feeds animals here. The feed left with them lasts 2 days. The first starves to death in 12 days.',
    ]);
    const alive = () => party.c.animals.filter((dog) => !dog.dead).length;
    meals(party.do(leave(party)), 11);
    expect(alive()).toBe(4);
    meals(party, 1);
    expect(alive()).toBe(0);
  });
});
