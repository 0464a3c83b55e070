import { describe, expect, it } from 'vitest';
import { Party } from '../../party';
import {
  boon,
  clockOf,
  DRESSED,
  halt,
  levels,
  LONG_REST,
  lucky,
  milesOf,
  TENTED,
  travel,
  viewOf,
} from '../scenes';

const SHOD = { ...DRESSED, Snowshoes: 1 };
const headTo = (place) => ({ type: 'setDestination', place });
const walker = (sheet, house) => new Party({ house }).add('Ada', { gear: TENTED, ...sheet });

describe('travel.speed', () => {
  const inFourHours = (party, terrain = 'road') => milesOf(party.headFor(20, terrain).do(travel(4), lucky));

  it.each([
    ['mountain', 0.5, 1],
    ['tundra', 1, 2],
    ['road', 6, 6],
  ])('covers in four hours of %s %d mi on foot and %d on snowshoes', async (terrain, foot, shod) => {
    expect([
      await inFourHours(walker(), terrain),
      await inFourHours(walker({ gear: SHOD }), terrain),
    ]).toEqual([foot, shod]);
  });

  it('keeps to the slowest, and says who that is', async () => {
    const party = walker({ gear: SHOD }).add('Bram');
    expect(await inFourHours(party, 'tundra')).toBe(1);
    expect((await viewOf(party, 'travel')).route.pace.text).toContain('Bram');
  });

  it('scales by present speed over normal speed', async () => {
    expect(await inFourHours(walker({ speedFeet: 25 }))).toBe(6);
    expect(await inFourHours(walker().set('Ada', { exhaustion: levels(2) }))).toBe(3);
    expect(await inFourHours(walker({ gear: { ...DRESSED, Firewood: 150 } }))).toBe(1);
  });

  it.each([
    [110, 6],
    [111, 1],
  ])('carries someone who cannot walk, body (%i lb) plus gear', async (bodyPounds, miles) => {
    // Ada has 35 lb of her 150, and Bram's clothing is 5.
    expect(
      await inFourHours(
        walker()
          .add('Bram', { bodyPounds })
          .set('Bram', { exhaustion: Array(5).fill('other') }),
      ),
    ).toBe(miles);
  });

  it('follows the speeds that the DM sets', async () => {
    expect(await inFourHours(walker({}, { speeds: { foot: { road: 3 } } }))).toBe(12);
  });
});

describe('travel.forced-march', () => {
  const afterADay = (house) => walker({}, house).headFor(99, 'road').do({ type: 'runTheDay' });

  it('calls for DC 11, 12 and 13 in the three hours beyond 8', () => {
    const party = afterADay().do(travel(3), [11, 11, 13]);
    expect([party.asked.map((ask) => ask.dc), party.member('Ada').exhaustion]).toEqual([
      [11, 12, 13],
      ['march'],
    ]);
  });

  it('counts on through halts and short rests', () => {
    expect(
      afterADay().do(travel(0.5)).do(halt(3)).do({ type: 'shortRest' }).do(travel(0.5), lucky).asked[0].dc,
    ).toBe(11);
  });

  it('starts again after a night’s sleep, counted as a long rest or not', () => {
    expect(afterADay().do(LONG_REST).do(travel(8)).asked).toEqual([]);
    const cutShort = afterADay()
      .do({ ...LONG_REST, interruptAfter: 450 })
      .do({ type: 'giveUpRest', asShortRest: null });
    expect(cutShort.do(travel(8)).asked).toEqual([]);
  });

  it('starts again after nights at an inn, though no long rest was called', () => {
    const party = afterADay().do({ type: 'placeParty', place: 'targos' }).do(halt(48));
    expect(party.headFor(99, 'road').do(travel(8), lucky).asked).toEqual([]);
  });

  it('starts again for a member who was left out overnight', () => {
    const party = afterADay().add('Bram', { gear: TENTED });
    const away = (isAway) =>
      party.do({ type: 'setAway', member: party.id('Ada'), away: isAway }, () => 'leave');
    away(true).do(LONG_REST);
    expect(away(false).do(travel(1), lucky).asked).toEqual([]);
  });

  it('can be switched off', () => {
    expect(afterADay({ forcedMarch: false }).do(travel(4)).asked).toEqual([]);
  });
});

describe('travel.roads', () => {
  it.each([
    ['bryn-shander', { targos: 2, 'good-mead': 6, easthaven: 7.5, 'caer-dineval': 10.5 }],
    ['targos', { bremen: 2, termalaine: 4 }],
    ['termalaine', { lonelywood: 2 }],
    ['good-mead', { 'dougans-hole': 4, easthaven: 4.5, 'caer-dineval': 8 }],
    ['caer-dineval', { 'caer-konig': 2, easthaven: 9 }],
  ])('takes the published hours from %s, and back', (home, hours) => {
    const party = walker({}, { forcedMarch: false }).do({ type: 'placeParty', place: home });
    for (const [town, published] of Object.entries(hours)) {
      for (const place of [town, home]) {
        const { now } = party.c;
        party.do(boon('Goodberry')).do(headTo(place)).do(travel(20));
        expect([party.g.at, (party.c.now - now) / 60]).toEqual([place, published]);
      }
    }
  });

  it('has a lake at every town but Bryn Shander', () => {
    expect(new Party().c.places.filter((place) => !place.fishing).map((place) => place.name)).toEqual([
      'Bryn Shander',
    ]);
  });

  it('picks the quickest route and not the shortest', async () => {
    const party = walker().do({
      type: 'saveRoute',
      id: null,
      from: 'bryn-shander',
      to: 'bremen',
      legs: [{ miles: 2, terrain: 'tundra' }],
    });
    expect((await viewOf(party.do(headTo('bremen')), 'travel')).route.progress).toBe('0 of 6 mi');
  });

  it('changes pace at the end of a leg, and arrives at the minute', () => {
    const legs = [
      { miles: 0.5, terrain: 'road' },
      { miles: 0.3, terrain: 'tundra' },
    ];
    expect(clockOf(walker().do({ type: 'typeLegs', destination: 'Cairn', legs }).do(travel(5)))).toBe(
      '09:32',
    );
  });

  it('makes the check due for part of an hour before arriving', () => {
    const party = walker().headFor(0.75, 'road').weather('blizzard', 5).do(travel(1), [14, 15]);
    expect([party.g.journey, clockOf(party)]).toEqual([null, '09:00']);
  });

  it.each([
    [{ type: 'turnBack' }, 'bryn-shander', '12:00'],
    [headTo('bryn-shander'), 'bryn-shander', '12:00'],
    [headTo('targos'), 'targos', '14:00'],
  ])('two hours out, %j ends in %s at %s', (command, place, time) => {
    const party = walker().do(headTo('easthaven')).do(travel(2)).do(command);
    while (party.g.journey) party.do(travel(1));
    expect([party.g.at, clockOf(party)]).toEqual([place, time]);
  });

  describe.each([[{ type: 'turnBack' }], [headTo('bryn-shander')]])(
    'with the first hour out lost in a blizzard',
    (command) => {
      it(`gets back into town by ${command.type}`, () => {
        const party = walker().do(headTo('targos')).weather('blizzard', 1).do(travel(1), [12]).do(command);
        if (party.g.journey) party.do(travel(1));
        expect([party.g.at, party.g.journey]).toEqual(['bryn-shander', null]);
      });
    },
  );

  it('gets back into a town on the way, with the first hour past it lost', () => {
    const party = walker()
      .do(headTo('bremen'))
      .do(travel(2))
      .weather('blizzard', 1)
      .do(travel(1), [12])
      .do(headTo('targos'));
    if (party.g.journey) party.do(travel(1));
    expect([party.g.at, party.g.journey]).toEqual(['targos', null]);
  });
});
