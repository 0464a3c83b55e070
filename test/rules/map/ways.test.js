import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { apart } from '../../../src/geometry/points';
import { orRefusal, Refusal } from '../../../src/rules/basics/refusal';
import { lineOf, splitAt } from '../../../src/rules/map/legs';
import { positionOf } from '../../../src/rules/map/position';
import { destinationOf, placeById } from '../../../src/rules/map/whereabouts';
import { courseFor, legsFor } from '../../../src/rules/travel/heading';
import { timerFor } from '../../../src/rules/travel/roads';
import { Party } from '../../party';

const coordinate = fc.integer({ min: -160, max: 160 }).map((tenths) => tenths / 10);
const spot = fc.record({ x: coordinate, y: coordinate }, { noNullPrototype: true });
const town = fc.constantFrom('targos', 'caer-konig', 'dougans-hole', 'bryn-shander');
const order = fc.oneof(
  fc.record({
    type: fc.constant('setDestination'),
    place: fc.oneof(spot, town),
    manner: fc.constantFrom('quickest', 'routes', 'straight'),
  }),
  fc.nat(2).map((n) => ({
    type: 'typeLegs',
    destination: `Cave ${n}`,
    legs: [{ miles: 0.5 + 2 * n, terrain: 'road' }],
  })),
  fc.constant({ type: 'turnBack' }),
);
const orders = fc.array(fc.tuple(order, fc.constantFrom(10, 45, 120)), { minLength: 2, maxLength: 5 });

function start(dogs) {
  const party = new Party().add('Ada', { gear: { 'Cold weather clothing': 1, 'Dried rations': 5 } });
  return dogs ? party.do({ type: 'addTeam', dogs }).do({ type: 'balanceLoads' }) : party;
}

describe('map.ground, whatever the orders', () => {
  it('never moves a party by changing its course, and draws one unbroken line to where it is going', () => {
    fc.assert(
      fc.property(fc.constantFrom(0, 6), orders, (dogs, steps) => {
        const party = start(dogs);
        for (const [command, minutes] of steps) {
          const before = positionOf(party.c, party.g);
          if (orRefusal(() => party.do(command)) instanceof Refusal) continue;
          const { journey } = party.g;
          const [, ahead] = splitAt(journey.legs, journey.covered);
          expect(apart(before, positionOf(party.c, party.g))).toBeLessThan(0.02);
          expect(apart(before, lineOf(ahead)[0])).toBeLessThan(0.02);
          expect(
            apart(lineOf(ahead).at(-1), placeById(party.c, destinationOf(journey)).position),
          ).toBeLessThan(0.02);
          for (const [index, leg] of journey.legs.slice(1).entries())
            expect(apart(journey.legs[index].line.at(-1), leg.line[0])).toBeLessThan(0.02);
          party.do({ type: 'travel', minutes }, (ask) => (ask.choices ? null : true));
        }
      }),
      { seed: 17, numRuns: 60 },
    );
  });

  it('offers as quickest no way that is slower than going straight, or by the routes', () => {
    fc.assert(
      fc.property(fc.constantFrom(0, 6), spot, fc.oneof(spot, town), (dogs, from, place) => {
        const { c, g } = start(dogs).do({ type: 'placeParty', place: from });
        const hours = (manner) => timerFor(c, g)(legsFor(c, g, { place, manner, via: [], corrections: {} }));
        expect(hours('quickest')).toBeLessThan(Math.min(hours('straight'), hours('routes')) + 0.02);
      }),
      { seed: 17, numRuns: 60 },
    );
  });

  it('refuses a course to where the party stands', () => {
    const { c, g } = start(0);
    for (const place of ['bryn-shander', { x: 0, y: 0 }])
      expect(() => courseFor(c, g, { place, manner: 'quickest', via: [], corrections: {} })).toThrow(
        'there already',
      );
  });
});
