import { describe, expect, it } from 'vitest';
import { answerQuery } from '../../../src/views/queries';
import { Party } from '../../party';
import { clockOf, fire, halt, LONG_REST, setTime, shellOf, TENTED } from '../scenes';

const setDate = (year, month, day, time = 23 * 60) => ({
  type: 'setClock',
  date: { calendar: 'harptos', year, month, day },
  time,
});
const camper = (gear) => new Party().add('Ada', { gear: { ...TENTED, ...gear } }).intoTheWild();

describe('time.clock', () => {
  it('makes one save of two half hours in the cold, with a warm hour between', () => {
    const party = new Party().add('Ada', { gear: {} }).intoTheWild().do(halt(0.5));
    const wild = party.g.at;
    party.do({ type: 'placeParty', place: 'targos' }).do(halt(1)).do({ type: 'placeParty', place: wild });
    expect(party.do(halt(0.5), [true]).asked[0].dc).toBe(10);
  });

  it('rolls by the conditions at the end of the hour', () => {
    const party = new Party().add('Ada').intoTheWild().do(halt(0.75)).set('Ada', { wet: true });
    expect(party.do(halt(0.25), [true]).asked).toHaveLength(1);
  });

  it.each([18, 12])('serves the meal at %i:00, once a day, with no rest', (hour) => {
    const party = camper({ 'Dried rations': 5 }).house({ mealTime: hour * 60 });
    expect(party.do({ type: 'halt', minutes: (hour - 8) * 60 - 1 }).poundsOf('Dried rations')).toBe(10);
    expect(party.do({ type: 'halt', minutes: 1 }).poundsOf('Dried rations')).toBe(8);
    expect(party.do(halt(48)).poundsOf('Dried rations')).toBe(4);
  });

  it('lets the meal be served early, and then not again that day', () => {
    const party = camper({ 'Dried rations': 5 }).do({ type: 'serveMeal' });
    expect(() => party.do({ type: 'serveMeal' })).toThrow('eaten');
    expect(party.do(halt(24)).poundsOf('Dried rations')).toBe(8);
  });

  const rationsAfter = (...commands) =>
    commands
      .reduce((party, command) => party.do(command), camper({ 'Dried rations': 9 }))
      .poundsOf('Dried rations');
  const ruled = (meals, hour, day) => ({ ...setTime(hour, day), meals });

  it.each([
    ['to the afternoon', [halt(11), setTime(17), halt(2)], 16],
    ['over midnight, after an early meal', [halt(24), { type: 'serveMeal' }, setTime(23), halt(24)], 14],
    ['a whole day', [halt(35), setTime(17), halt(26)], 14],
    ['three days, where those meals stand', [halt(83), ruled('eaten', 17, 1), halt(74)], 10],
  ])('serves no meal twice when it is set back %s', (_, commands, pounds) => {
    expect(rationsAfter(...commands)).toBe(pounds);
  });

  it('goes on serving a meal a day when a wrong date is put right', () => {
    expect(rationsAfter(setTime(8, 40), ruled(undefined, 8, 10), halt(48))).toBe(14);
  });

  it.each([
    [undefined, 1, 16],
    ['serve', 1, 16],
    ['skip', 1, 18],
    [undefined, 5, 18],
    ['serve', 5, 16],
  ])('set past meal time with the ruling %s on day %i, leaves %i lb', (meals, day, pounds) => {
    expect(rationsAfter(ruled(meals, 18.5, day), halt(5))).toBe(pounds);
  });

  it.each([
    [17.5, 1, undefined],
    [18, 1, 'That passes the meal at 18:00.'],
    [8, 4, 'That passes 3 meals.'],
  ])('asks before it skips a meal: hour %d of day %i', (hour, day, text) => {
    expect(answerQuery(camper().c, { name: 'clockMeals', input: setTime(hour, day) })?.text).toBe(text);
  });

  it('moves once for a rest of the whole party', () => {
    expect(clockOf(new Party().add('Ada').add('Bram').do(LONG_REST))).toBe('16:00');
  });

  it.each([
    ['a blizzard begins', '10:00', () => camper().weather('blizzard', 3, 2)],
    ['the food runs out', '18:00', () => camper({ 'Dried rations': 1 })],
    ['the wood runs out', '11:00', () => camper({ Firewood: 3 }).do({ type: 'makeCamp' }).do(fire('now'))],
    ['someone reaches exhaustion 3', '11:00', () => camper().set('Ada', { wet: true })],
  ])('stops a long step when %s', (_, time, scene) => {
    expect(clockOf(scene().do(halt(20), () => false))).toBe(time);
  });
});

describe('time.calendar', () => {
  it('starts at 08:00 on 1 Hammer 1489, or on day 1', async () => {
    expect(await shellOf(new Party())).toMatchObject({ time: '08:00', date: '1 Hammer 1489' });
    expect((await shellOf(new Party().house({ calendar: 'days' }).do(halt(40)))).date).toBe('Day 3');
  });

  it.each([
    [1488, 'Midsummer', 1, 'Shieldmeet 1488'],
    [1489, 'Midsummer', 1, '1 Eleasis 1489'],
    [1488, 'Shieldmeet', 1, '1 Eleasis 1488'],
    [1368, 'Midsummer', 1, 'Shieldmeet 1368'],
    [1489, 'Hammer', 30, 'Midwinter 1489'],
    [1489, 'Midwinter', 1, '1 Alturiak 1489'],
    [1489, 'Tarsakh', 30, 'Greengrass 1489'],
    [1489, 'Flamerule', 30, 'Midsummer 1489'],
    [1489, 'Eleint', 30, 'Highharvestide 1489'],
    [1489, 'Uktar', 30, 'Feast of the Moon 1489'],
    [1488, 'Nightal', 30, '1 Hammer 1489'],
  ])('follows %i %s %i with %s', async (year, month, day, next) => {
    expect((await shellOf(new Party().do(setDate(year, month, day)).do(halt(1)))).date).toBe(next);
  });

  it('has no Shieldmeet in 1489', () => {
    expect(() => new Party().do(setDate(1489, 'Shieldmeet', 1))).toThrow('divisible by 4');
  });

  it.each([
    ['Hammer', 29, 4 * 60 + 29, 'Dark'],
    ['Hammer', 29, 4 * 60 + 30, 'Dim'],
    ['Alturiak', 1, 4 * 60 + 30, 'Dim'],
    ['Alturiak', 1, 4 * 60 + 31, 'Dark'],
  ])(
    'has a full moon for 36 hours either side of 16:30 on 30 Hammer 1489: %s %i, minute %i, is %s',
    async (month, day, time, light) => {
      expect((await shellOf(new Party().do(setDate(1489, month, day, time)))).light.name).toBe(light);
    },
  );
});

describe('time.light', () => {
  const lightOf = async (party) => (await shellOf(party)).light.name;

  it.each([
    [9.75, 'Dark'],
    [10, 'Dim'],
    [13.75, 'Dim'],
    [14, 'Dark'],
  ])('at hour %d is %s', async (hour, light) => {
    expect(await lightOf(new Party().do(setTime(hour, 15)))).toBe(light);
  });

  // Full at 16:30 on 30 Hammer, so next at 03:00 on 30 Alturiak, and for 36 hours after.
  it.each([12, 14])('at %i:00, gives the full moon’s last minute and not the one after', async (hour) => {
    const party = new Party().do(setDate(1489, 'Ches', 1, hour * 60)).weather('calm', 24);
    expect(Object.values((await shellOf(party)).light)).toContain('Full moon to 15:00');
  });

  it('follows the twilight that the DM sets', async () => {
    expect(await lightOf(new Party().house({ twilightFrom: 7 * 60 }).do(setTime(7, 15)))).toBe('Dim');
  });

  it('is dim under the aurora, and dark in a blizzard whatever else shines', async () => {
    const party = new Party().do(setTime(20, 15)).do({ type: 'setAurora', aurora: true });
    expect(await lightOf(party)).toBe('Dim');
    expect(await lightOf(party.do(setTime(12, 15)).weather('blizzard', 1))).toBe('Dark');
  });
});
