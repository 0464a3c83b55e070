import { describe, expect, it } from 'vitest';
import { Party } from '../../party';
import { boon, clockOf, covered, DRESSED, lucky, RUN_THE_DAY, seat, TENTED, travel, viewOf } from '../scenes';

const winged = (flyFeet = 50, gear = DRESSED) => new Party().add('Kite', { flyFeet, gear });
const paceOf = async (party) => (await viewOf(party, 'travel')).route.pace.text;
const caerKonig = ({ c }) => c.places.find(({ name }) => name === 'Caer-Konig').id;

/** Ada drives six dogs, who make 5 mph over tundra, and Kite flies 20 ft. */
function withASled() {
  const party = winged(20).add('Ada').do({ type: 'addTeam', dogs: 6 });
  party.do({ type: 'seat', member: party.id('Kite'), seat: null });
  return seat(party, 'Ada', party.c.vehicles[0]).headFor(60, 'tundra');
}

describe('travel.flight', () => {
  it('covers 15 miles in 3 hours at a fly speed of 50 ft', () => {
    const party = winged().headFor(15, 'tundra').do(travel(8));
    expect([clockOf(party), party.g.journey]).toEqual(['11:00', null]);
  });

  it('keeps to the slowest flier, and makes no check in the mountains', async () => {
    const party = winged().add('Moth', { flyFeet: 30 }).headFor(30, 'mountain');
    expect(await paceOf(party)).toBe('Flying at 3 mph, held to Moth’s pace');
    expect(covered(party.do(travel(3)))).toBe(9);
  });

  it('keeps up with a sled that is faster than their wings', () => {
    expect(covered(withASled().do(travel(2)))).toBe(10);
  });

  it('goes at a walker’s pace beside one, and the mountains are checked', () => {
    expect(covered(winged().add('Ada').headFor(9, 'mountain').do(travel(1), [15]))).toBe(0.125);
  });

  it('is given no seat when the loads are balanced', () => {
    const party = withASled();
    seat(party, 'Kite', party.c.vehicles[0], false).do({ type: 'balanceLoads' });
    expect([party.member('Kite').seat, party.member('Ada').seat.driving]).toEqual([null, true]);
  });

  it('still drives a sled that has nobody else', () => {
    const party = winged().do({ type: 'addTeam', dogs: 6 }).do({ type: 'balanceLoads' });
    expect(party.member('Kite').seat.driving).toBe(true);
  });

  it('is halved by exhaustion 2, and ended by too great a load', () => {
    const tired = winged().set('Kite', { exhaustion: ['cold', 'cold'] });
    expect(covered(tired.headFor(30, 'road').do(travel(2)))).toBe(5);
    // Over capacity is 5 ft of 30, at 1.5 mph by road.
    const laden = winged(50, { ...DRESSED, 'Dog food': 200 });
    expect(covered(laden.headFor(30, 'road').do(travel(2)))).toBe(0.5);
  });

  it('calls for a DC 11 save in the ninth hour on the wing', () => {
    const party = winged().headFor(90, 'tundra').do(travel(9), lucky);
    expect(party.asked.map(({ dc }) => dc)).toEqual([11]);
  });

  it('rolls no day’s distance for a party in the air', () => {
    expect(covered(winged().house({ distance: 'daily' }).headFor(30, 'tundra').do(travel(2)))).toBe(10);
  });

  it.each(['blizzard', 'ice-storm'])('is grounded by the %s, and walks', async (weather) => {
    const party = winged().headFor(30, 'tundra').weather(weather, 4);
    expect(await paceOf(party)).toContain('grounded by the storm');
    expect(covered(party.do(travel(1), lucky))).toBe(0.25);
  });

  it('comes down, and stops the clock, when an ice storm begins', () => {
    const party = winged().headFor(30, 'tundra').weather('ice-storm', 3, 1).do(travel(4));
    expect([clockOf(party), covered(party), party.stopped]).toEqual(['09:00', 5, 'The storm grounds Kite.']);
  });

  it('goes straight, where a walker takes the road', () => {
    // Caer-Konig is 13 miles east and 5.4 north of Bryn Shander: 14.08 miles, or 169 minutes.
    const party = winged();
    party.do({ type: 'setDestination', place: caerKonig(party) }).do(travel(8));
    expect([clockOf(party), party.g.at]).toEqual(['10:49', caerKonig(party)]);
  });

  it('leaves the road when Wind Walk is cast on the way', () => {
    const party = new Party().add('Ada');
    party
      .do({ type: 'setDestination', place: caerKonig(party) })
      .do(boon('Wind Walk'))
      .do(travel(1));
    expect([clockOf(party), party.g.at]).toEqual(['08:29', caerKonig(party)]);
  });

  it('by magic is no march, and no storm grounds it', () => {
    const party = new Party().add('Ada').do(boon({ kind: 'magic-flight', amount: 60 }));
    expect(covered(party.headFor(90, 'tundra').weather('ice-storm', 12).do(travel(9)))).toBe(54);
  });

  it('stops the clock when the magic ends', () => {
    const party = new Party().add('Ada').do(boon('Wind Walk')).headFor(300, 'tundra').do(travel(9));
    expect([covered(party), party.stopped]).toEqual([240, 'Flight is over for Ada.']);
  });

  it('sits out a storm rather than spend the day’s march on foot', async () => {
    // 10 miles by 10:00, a blizzard until 13:00, and 10 miles more.
    const party = winged(50, TENTED).headFor(20, 'tundra').weather('blizzard', 3, 2);
    expect((await viewOf(party, 'travel')).route.arrival.text).toContain('15:00');
    for (let taps = 0; taps < 4 && party.g.journey; taps++) party.do(RUN_THE_DAY, lucky);
    expect([clockOf(party), party.g.journey]).toEqual(['15:00', null]);
  });
});

describe('party.boons, of speed', () => {
  it('makes 30 ft into 40 with Longstrider, once however often it is cast', () => {
    const party = new Party().add('Ada').do(boon('Longstrider')).do(boon('Longstrider'));
    expect(covered(party.headFor(30, 'road').do(travel(2)))).toBe(2 + 1.5);
  });

  it('bears a rider 10 miles on a Phantom Steed, which is no march', () => {
    const party = new Party().add('Ada').do(boon('Phantom Steed')).headFor(30, 'tundra').do(travel(1));
    expect([covered(party), party.member('Ada').marchMinutes]).toEqual([10, 0]);
  });

  it('gives wings that tire', () => {
    const party = new Party().add('Ada').do(boon({ kind: 'flight', amount: 40 }));
    party.headFor(30, 'tundra').do(travel(1));
    expect([covered(party), party.member('Ada').marchMinutes]).toEqual([4, 60]);
  });
});
