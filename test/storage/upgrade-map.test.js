import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { apart } from '../../src/geometry/points';
import { milesOf } from '../../src/rules/map/legs';
import { positionOf } from '../../src/rules/map/position';
import { brokenLink } from '../../src/rules/play/integrity';
import { Campaign } from '../../src/rules/state/campaign';
import { upgraded } from '../../src/storage/upgrade';
import { destinations } from '../../src/views/map/way';

/** The released sample: 14 miles into 80 typed ones, from Easthaven to the glacier. */
const released = () => JSON.parse(readFileSync('test/storage/format-1.coldtrail.json', 'utf8')).campaign;

function opened(old) {
  const c = v.parse(Campaign, upgraded(old));
  expect(brokenLink(c)).toBeNull();
  return c;
}

const at = (c, id) => c.places.find((place) => place.id === id).position;
const placeLike = (old, id, x, y) => ({ ...old.places[0], id, name: id, square: { x, y } });
const route = (from, to, miles, terrain = 'tundra') => ({
  id: `${from}-${to}`,
  from,
  to,
  legs: [{ miles, terrain }],
});

describe('map.ground, for a campaign whose places stood on a grid', () => {
  it('has the ten towns where the rulebook does, and the journey as long as it was', () => {
    const c = opened(released());
    const [g] = c.groups;
    expect(at(c, 'easthaven')).toEqual({ x: 10.8, y: -1.2 });
    expect(milesOf(g.journey.legs)).toBe(80);
    expect(apart(positionOf(c, g), at(c, 'easthaven'))).toBeCloseTo(14, 2);
    expect(destinations(c, g).find(({ name }) => name === 'Reghed Glacier').summary).toMatch(/^66 mi/);
  });

  it('sets other places at the lengths of their routes, in the direction that they were drawn', () => {
    const old = released();
    old.places.push(
      placeLike(old, 'far', 2, -9),
      placeLike(old, 'near', 2, -5),
      placeLike(old, 'between', 3, 3),
    );
    old.routes.push(route('near', 'far', 7), route('bryn-shander', 'near', 13, 'mountain'));
    old.routes.push(route('bryn-shander', 'between', 8), route('easthaven', 'between', 8));
    const c = opened(old);
    expect(apart(at(c, 'bryn-shander'), at(c, 'near'))).toBeCloseTo(13, 2);
    expect(at(c, 'near').y).toBeGreaterThan(5);
    expect(apart(at(c, 'near'), at(c, 'far'))).toBeCloseTo(7, 2);
    expect(Math.abs(apart(at(c, 'easthaven'), at(c, 'between')) - 8)).toBeLessThan(1);
    Object.assign(c.groups[0], { at: 'bryn-shander', journey: null });
    expect(destinations(c, c.groups[0]).find(({ id }) => id === 'far').summary).toMatch(/^20 mi/);
  });

  it('draws no Dale under a map that has none of the ten towns', () => {
    const old = released();
    const places = [placeLike(old, 'keep', 0, 0), placeLike(old, 'mine', 3, 0)];
    const c = opened({ ...old, places, routes: [route('keep', 'mine', 30)], at: 'keep', journey: null });
    expect(c.regions).toEqual([]);
    expect([at(c, 'keep'), at(c, 'mine')]).toEqual([
      { x: 0, y: 0 },
      { x: 30, y: 0 },
    ]);
  });
});
