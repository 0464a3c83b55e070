import { describe, expect, it } from 'vitest';
import { packFor } from '../../src/forecast/packing';
import { poundsOver } from '../../src/forecast/shopping';
import { reportOf } from '../../src/views/forecast/report';
import { PRESETS } from '../../src/rules/state/house/presets';
import { Party } from '../party';
import { forecastOf, oddsOf, tripOf } from './trips';

const GENTLER = Object.keys(PRESETS).filter((preset) => preset !== 'merciless');
const outAndBack = (miles, terrain) => ({ to: 'typed', legs: [{ miles, terrain }], back: true });

/** Four members with scores of 10, who own nothing. */
function novices(preset, sheet = { level: 1, maxHp: 8 }) {
  const party = new Party({ diceMode: 'app', house: PRESETS[preset].house });
  for (const name of ['Ada', 'Bram', 'Cato', 'Dara']) party.add(name, { ...sheet, gear: {} });
  return party;
}

function buyTheList(party, plan) {
  const packing = packFor(tripOf(party, plan));
  let step = packing.next();
  while (!step.done) step = packing.next();
  party.do({ type: 'trade', lines: step.value.lines, seat: true });
  if (step.value.balanced) party.do({ type: 'balanceLoads' });
  expect(poundsOver(party.c, party.g)).toBe(0);
  return party;
}

function shareLost(party, plan, trips) {
  const odds = oddsOf(buyTheList(party, plan), { ...plan, trips });
  return 1 - odds.safe / trips;
}

describe.each(GENTLER)('camp.routine, with Plan’s list, under %s', (preset) => {
  const roads = new Party().c.routes.map(({ from, to }) => [from, to]);

  it.each(roads)('loses someone on at most 1 walk in 100 from %s to %s', (from, to) => {
    const party = novices(preset).do({ type: 'placeParty', place: from });
    expect(shareLost(party, { to }, 300)).toBeLessThanOrEqual(0.01);
  });

  it('loses someone on at most 1 trip in 20 that goes 14 miles into the tundra and back', () => {
    expect(shareLost(novices(preset), outAndBack(14, 'tundra'), 500)).toBeLessThanOrEqual(0.05);
  });
});

describe('the packing list, where the cold can kill', () => {
  it('has the wood for 40 miles of tundra and back under warmth', () => {
    const [party, plan] = [novices('warmth', { level: 4 }), outAndBack(40, 'tundra')];
    expect(shareLost(party, plan, 200)).toBeLessThanOrEqual(0.05);
    // Five days at the least, each with 8 hours in the open at a point an hour.
    expect(party.poundsOf('Firewood')).toBeGreaterThanOrEqual(32);
  });

  it('leaves out the wood that they cannot carry, where they can gather it', () => {
    // At STR 8 they carry 480 lb. Kit is 100, and a fortnight takes 112 of food and some 300 of wood.
    const party = novices('warmth', { scores: { str: 8 } });
    expect(shareLost(party, outAndBack(120, 'tundra'), 50)).toBeLessThanOrEqual(0.05);
    expect(party.c.animals).toEqual([]);
  });

  it('fits a sled party for the mountains, and buys no wood that a tent makes needless', () => {
    const party = novices('icewind-dale').do({ type: 'addTeam', dogs: 6 }).do({ type: 'addTeam', dogs: 6 });
    expect(shareLost(party.do({ type: 'balanceLoads' }), outAndBack(8, 'mountain'), 200)).toBeLessThanOrEqual(
      0.05,
    );
    expect(party.poundsOf('Firewood')).toBe(0);
  });

  it('feeds the whole trip, though the party would not live to finish it', () => {
    // 14 miles each way on snowshoes is 56 hours: at least 6 meals for four.
    const party = novices('merciless').weather('blizzard', 8);
    const { packing } = reportOf(forecastOf(party, { ...outAndBack(14, 'tundra'), trips: 50 }));
    expect(packing.rows.find(({ name }) => name === 'Dried rations').count).toBeGreaterThanOrEqual(24);
  });

  it('says in the headline when no list would do, and why', () => {
    const party = novices('warmth').do({ type: 'setFire', plan: 'none', poundsAnHour: 1 });
    const { verdict, packing } = reportOf(forecastOf(party, { ...outAndBack(60, 'tundra'), trips: 50 }));
    expect(verdict.headline).toBe('No packing list makes this trip safe: they die of the cold.');
    expect(packing.claim).toBe('Sees everyone through on only 0% of trips');
  });
});
