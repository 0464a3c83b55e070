import { describe, expect, it } from 'vitest';
import { Desk } from '../desk';
import { Party } from '../party';

const viewOf = async (party, screen) => (await Desk.of(party)).view(screen);
const texts = (badges) => badges.map((badge) => badge.text);
const atBedtime = (party) =>
  party.intoTheWild().do({ type: 'setClock', date: { calendar: 'days', day: 1 }, time: 22 * 60 });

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

  it('warns of wood running out and of an overlong watch', async () => {
    const party = atBedtime(new Party().add('Ada', { gear: { Firewood: 5 } }));
    expect(texts((await viewOf(party, 'rest')).warnings)).toEqual([
      'The wood runs out at 03:00. 3 lb more would see the night through.',
      'Too long on watch: Ada, 8 hours.',
    ]);
  });

  it('warns of a second long rest in 24 hours, and allows it', async () => {
    const party = new Party().add('Ada').do({ type: 'longRest' });
    expect(texts((await viewOf(party, 'rest')).warnings)).toEqual([
      'This is their second long rest in 24 hours.',
    ]);
    expect(party.do({ type: 'longRest' }).c.lastRest.kind).toBe('long');
  });
});

describe('the journey beforehand', () => {
  const toDineval = (sheet) =>
    new Party().add('Ada', sheet).do({ type: 'setDestination', place: 'caer-dineval' });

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
