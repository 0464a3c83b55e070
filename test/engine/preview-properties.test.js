import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { answerQuery } from '../../src/views/queries';
import { campView } from '../../src/views/camp';
import { restView } from '../../src/views/rest';
import { travelView } from '../../src/views/travel';
import { shelterName } from '../../src/rules/camp/shelter';
import { travellers } from '../../src/rules/party/members';
import { clockText } from '../../src/rules/basics/calendar';
import { conditionsOf } from '../../src/rules/play/time/conditions';
import { STEPS_A_MILE } from '../../src/rules/state/travel';
import { scratchCopy } from '../../src/rules/state/campaign';
import { swimmers } from '../../src/rules/cold/frigid';
import { Rehearsal } from '../../src/rules/play/rehearsal';
import { settleTheLost } from '../../src/rules/play/time/other-groups';
import { navigatorOf } from '../../src/rules/travel/navigation';
import { separateSomeone } from '../../src/rules/travel/separation';
import { Party, withoutEncounters } from '../party';
import { runs, states } from './random-play';
import { Refusal } from '../../src/rules/basics/refusal';

/*
 * Each preview is read as a DM would read it, and then the commands are played at a table where every save passes and
 * every other die falls at its average. What was shown must be what happened.
 */

function fairLuck(ask) {
  if (ask.choices) return ask.choices[0].value;
  if (ask.dc === null) return Math.floor((ask.min + ask.max) / 2);
  return ask.needs === 'face' ? 20 : ask.needs === 'outcome' ? true : ask.dc;
}

/** The lost are shown what is in store if they are not found, so every search fails. */
const luckOf = (party) => (ask) =>
  party.c.groups.some((g) => g.search) && ask.key.includes(' travel.blizzard ') ? false : fairLuck(ask);

/** Plays `command` until `isDone`, through every stop of the clock. */
function playOn(party, command, isDone = () => true) {
  do {
    const tests = party.do(command, luckOf(party)).asked.filter((ask) => ask.dc);
    party.saves.push(...tests.map((ask) => ({ ...ask, rule: ask.key.split(' ')[1] })));
  } while (!isDone(party.c) && travellers(party.c, party.g).length);
  return party;
}

/** Some hardship on top of whatever random play left, since few games last long enough to starve. */
const hardships = fc.record({
  exhaustion: fc.constantFrom(0, 3, 5),
  daysWithoutFood: fc.constantFrom(0, 2, 9),
  hp: fc.constantFrom(1, Infinity),
  isMealDue: fc.boolean(),
  isSeparated: fc.boolean(),
});

function inHardship(state, { exhaustion, daysWithoutFood, hp, isMealDue, isSeparated }) {
  const c = { ...scratchCopy(state), diceMode: 'table' };
  // A preview does not foretell encounters.
  c.house = { ...c.house, encounters: { ...c.house.encounters, often: 'off' } };
  for (const { encounters } of c.groups) Object.assign(encounters ?? {}, { coming: [], meeting: null });
  const member = travellers(c, c.groups[0]).findLast((one) => one.hp);
  if (!member) return c;
  Object.assign(member, { daysWithoutFood, hp: Math.min(member.hp, exhaustion > 3 ? 1 : hp) });
  member.exhaustion = Array(exhaustion).fill('march');
  if (isMealDue) c.items = c.items.filter((item) => !item.countsAs.some((use) => use.endsWith('-food')));
  const navigator = navigatorOf(c, c.groups[0]);
  if (isSeparated && navigator && c.groups.length === 1 && !c.groups[0].at && !c.groups[0].rest) {
    separateSomeone(c, new Rehearsal(), navigator);
    settleTheLost(c, new Rehearsal());
  }
  return c;
}

/** A swimmer who passes every save would be asked for one each minute, for days. */
const isPlayable = (c) =>
  !swimmers(c, c.groups[0]).length && travellers(c, c.groups[0]).length > 0 && !c.groups[0].hazards.scene;

/** A preview looks at one group and its lost, so it cannot say when another will stop the clock. */
const isAlone = (c) => c.groups.slice(1).every((g) => g.search);

/** Holds `check` over the states of random games, with the party whole and with someone separated. */
function holds(count, check) {
  const property = fc.property(states(isPlayable), hardships, (state, hardship) => {
    const c = inHardship(withoutEncounters(state.c), hardship);
    try {
      check(c, Object.assign(Object.create(Party.prototype), { c, journal: [], saves: [] }));
    } catch (error) {
      fc.pre(!(error instanceof Refusal));
      throw error;
    }
  });
  fc.assert(property, runs(count));
}

const said = (badges) => badges.map((badge) => badge.text).join('; ');
const figure = (text, pattern) => Number(pattern.exec(text)?.[1] ?? 0);
const pair = (c, party, id) => [c, party.c].map(({ members }) => members.find((one) => one.id === id));

function expectHarmsShown(text, was, is) {
  expect(/to death|Dies/.test(text)).toBe(is.dead);
  if (is.dead) return;
  expect(figure(text, /−(\d+) CON/)).toBe(Math.max(0, is.conLost - was.conLost));
  if (is.exhaustion.length > was.exhaustion.length) expect(text).toMatch(/\+\d exhaustion/);
  if (is.hp < was.hp) expect(text).toContain(`to ${is.hp} HP`);
  if (is.daysWithoutFood > was.daysWithoutFood) expect(text).toMatch(/hungry|exhaustion/);
}

function expectSavesShown(text, { name, dead }, saves) {
  const own = saves.filter((ask) => ask.name === name && ask.rule.startsWith('cold.'));
  const night = own.find((ask) => ask.rule === 'cold.camp');
  if (dead) return;
  expect(figure(text, /(?:^|; )DC (\d+),/)).toBe(night?.dc ?? 0);
  expect(figure(text, /(\d+) cold save/)).toBe(own.length - Number(!!night));
}

const sleepThrough = (party) => playOn(party, { type: 'longRest' }, (c) => !c.groups[0].rest);

describe('a preview is what then happens', () => {
  it('on Rest', () => {
    holds(80, (c, party) => {
      const { sleepers, span, warnings } = restView(c, c.groups[0]);
      sleepThrough(party);
      for (const { id, gains, risks, shortfalls } of sleepers) {
        const [was, is] = pair(c, party, id);
        expectHarmsShown(said(risks), was, is);
        expectSavesShown(said(risks), is, party.saves);
        if (party.g.lastRest?.gains.some((one) => one.member === id && one.peace)) continue;
        expect(figure(gains, /\+(\d+) HP/)).toBe(Math.max(0, is.hp - was.hp));
        if (is.exhaustion.length < was.exhaustion.length)
          expect(gains).toContain(`to ${is.exhaustion.length}`);
        const share = figure(shortfalls.join(), /(\d+)% off/);
        if (share) expect(share).toBe(Math.min(100, is.daysWithoutFood * 10));
      }
      // A group whose last sleeper dies never wakes, and ends.
      if (party.g.rest || party.g.id !== c.groups[0].id) return;
      expect(span).toContain(`to ${clockText(party.c.now)}`);
      const dead = ({ animals }) => animals.filter((animal) => animal.dead).length;
      expect(said(warnings).includes('will die')).toBe(dead(party.c) > dead(c));
    });
  });

  it('for where they wake', () => {
    holds(30, (c, party) => {
      const { sleepers, minutesLeft } = restView(c, c.groups[0]);
      fc.pre(minutesLeft > 1);
      do party.do({ type: 'longRest', interruptAfter: 479 - (party.g.rest?.minutes ?? 0) }, luckOf(party));
      while (party.g.rest.minutes < 479);
      for (const { member, shelter } of conditionsOf(party.c, party.g, 'long-rest').spots) {
        const { sleepsIn } = sleepers.find(({ id }) => id === member.id);
        const place = shelter === 'town' ? 'the inn' : shelterName(party.g, shelter).toLowerCase();
        expect(sleepsIn.toLowerCase().slice(-place.length)).toBe(place);
      }
    });
  });

  it('under Tonight in Camp, whenever no haul is left to luck', () => {
    holds(60, (c, party) => {
      const { campers, bedtime } = campView(c, c.groups[0]);
      if (bedtime.minutes)
        playOn(party, { type: 'passEvening' }, ({ now }) => now >= c.now + bedtime.minutes);
      fc.pre(!party.saves.some(({ rule }) => rule.startsWith('camp.')));
      if (travellers(party.c, party.g).length) sleepThrough(party);
      for (const { id, tonight } of campers) {
        const [was, is] = pair(c, party, id);
        expectHarmsShown(said(tonight), was, is);
        expectSavesShown(said(tonight), is, party.saves);
      }
    });
  });

  it('for a short rest', () => {
    holds(40, (c, party) => {
      const rows = restView(c, c.groups[0]).shortRest;
      playOn(party, { type: 'shortRest', hitDice: Object.fromEntries(rows.map(({ id }) => [id, []])) });
      for (const { id, outlook } of rows) {
        const [was, is] = pair(c, party, id);
        expectHarmsShown(said(outlook), was, is);
        if (is.exhaustion.length < was.exhaustion.length)
          expect(said(outlook)).toContain(`to ${is.exhaustion.length}`);
      }
    });
  });

  it.each([
    ['hour', { type: 'travel', minutes: 60 }],
    ['day', { type: 'runTheDay' }],
  ])('for the %s’s march', (span, command) => {
    holds(25, (c, party) => {
      const plan = travelView(c, c.groups[0]).plans[span];
      fc.pre(isAlone(c) && / mi\b|rrive/.test(plan));
      const { now } = playOn(party, command).c;
      const { journey } = party.g;
      expect(/rrive/.test(plan)).toBe(!journey);
      const time = /\d\d:\d\d/.exec(plan)?.[0];
      if (time) expect(clockText(now)).toBe(time);
      const miles = figure(plan, /([\d.]+) mi/);
      if (journey)
        expect((journey.covered - c.groups[0].journey.covered) / STEPS_A_MILE).toBeCloseTo(miles, 0.9);
    });
  });

  it('for a stay', () => {
    holds(20, (c, party) => {
      fc.pre(isAlone(c) && c.groups[0].at !== null);
      const { lines } = answerQuery(c, { name: 'stayPreview', input: 2 });
      playOn(party, { type: 'stay', days: 2 });
      fc.pre(!party.saves.some(({ rule }) => rule.startsWith('camp.')));
      expect(lines[0]).toContain(clockText(party.c.now));
      expect(lines[0]).toContain(party.stopped ?? 'Until');
    });
  });
});
