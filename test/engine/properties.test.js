import fc from 'fast-check';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { animalMaxHp } from '../../src/rules/animals/health';
import { Campaign } from '../../src/rules/state/campaign';
import { brokenLink } from '../../src/rules/play/integrity';
import { countersOf, mostOf } from '../../src/rules/play/party/counter-commands';
import { maxHpOf } from '../../src/rules/party/hit-points';
import { emergencyOf } from '../../src/rules/play/time/emergency';
import { whyStuck } from '../../src/rules/play/day/march';
import { Desk } from '../desk';
import { unaccounted } from './ledger';
import { looseEnds } from './loose-ends';
import {
  commandOf,
  games,
  play,
  RECIPES,
  repliesTo,
  runs,
  startOf,
  states,
  stepsPlayed,
} from './random-play';
import { groupOf } from '../../src/rules/state/group';
import { swimmers } from '../../src/rules/cold/frigid';
import { carriersOnTrip } from '../../src/rules/party/roster';
import { SCREENS } from '../screen-names';
import { clockHeldFor } from '../../src/rules/play/time/clock-guard';

const STEPS = {
  travel: (minutes) => ({ type: 'travel', minutes }),
  halt: (minutes) => ({ type: 'halt', minutes }),
  longRest: (minutes) => ({ type: 'longRest', interruptAfter: minutes }),
};

const rollsOf = (entries) => entries.flatMap((entry) => entry.rolls);

describe('time.clock', () => {
  it.each(Object.keys(STEPS))('gives the same for one long %s as for many short ones', (kind) => {
    const cuts = fc.array(fc.integer({ min: 1, max: 95 }), { minLength: 1, maxLength: 5 });
    const property = fc.property(states(), cuts, ({ c: start }, lengths) => {
      fc.pre(!start.groups[0].hazards.scene && !start.groups[0].encounters?.meeting);
      fc.pre(start.members.some((member) => !member.dead && !member.away));
      fc.pre(!emergencyOf(start, start.groups[0]) && !clockHeldFor(start, start.groups[0]));
      fc.pre(kind !== 'travel' || (!start.groups[0].rest && !whyStuck(start, start.groups[0])));
      fc.pre(kind !== 'longRest' || !swimmers(start, start.groups[0]).length);
      // In 2024 a broken rest is meant to be longer.
      fc.pre(kind !== 'longRest' || start.house.edition === '2014');
      const long = play(start, STEPS[kind](480));
      let c = start;
      const rolls = [];
      for (let i = 0; c.now < long.campaign.now; i++) {
        const short = play(c, STEPS[kind](Math.min(lengths[i % lengths.length], long.campaign.now - c.now)));
        c = short.campaign;
        rolls.push(...rollsOf(short.entries));
      }
      expect(c).toEqual(long.campaign);
      expect(rolls).toEqual(rollsOf(long.entries));
    });
    fc.assert(property, runs(30));
  });
});

function expectPossible({ before, campaign: c }) {
  for (const [key, schema] of Object.entries(Campaign.entries)) {
    if (c[key] === before[key]) continue;
    // The schema holds every count, weight and coin at zero or more.
    v.assert(schema, c[key]);
    const stored = JSON.parse(JSON.stringify(c[key]));
    if (!isDeepStrictEqual(stored, c[key])) expect(stored).toEqual(c[key]);
  }
  expect(brokenLink(c)).toBeNull();
  for (const { hp, maxHp, dead, deathSaves, exhaustion, hitDice, slots } of c.members) {
    const halved = c.house.ladder === '2014' && exhaustion.length >= 4;
    expect(hp).toBeLessThanOrEqual(halved ? Math.max(1, maxHp / 2) : maxHp);
    expect(dead || exhaustion.length < 6).toBe(true);
    expect(dead || !!deathSaves).toBe(hp === 0);
    expect([...hitDice, ...slots].filter((pool) => pool.spent > pool.total)).toEqual([]);
  }
  for (const member of c.members) {
    const counters = countersOf(c, member);
    expect(Object.entries(mostOf(c, member)).filter(([name, most]) => counters[name] > most)).toEqual([]);
    expect(member.hp).toBeLessThanOrEqual(maxHpOf(c, member));
    expect(member.dead || counters.con > 0).toBe(true);
    if (member.seat)
      expect(carriersOnTrip(c, groupOf(c, member)).map(({ id }) => id)).toContain(member.seat.on);
  }
  expect(
    c.animals.filter((one) => one.hp > animalMaxHp(c, one) || (!one.dead && one.exhaustion.length > 5)),
  ).toEqual([]);
  expect(c.sky.spells.slice(1).map((spell) => spell.from)).toEqual(
    c.sky.spells.slice(0, -1).map((spell) => spell.to),
  );
  expect(c.sky.spells.at(-1).to).toBeGreaterThanOrEqual(c.now + 24 * 60);
}

/** Whether each rule is in force. */
function modelsOf({ coldAwake, coldAsleep, food, distance, rests, packs }) {
  const warmth = coldAwake.warmth || coldAsleep.warmth;
  return {
    'cold.exposure': coldAwake.exposure || coldAsleep.exposure,
    'cold.camp': coldAsleep.camp,
    'cold.warmth': warmth,
    'cold.warmth-zero': warmth,
    'food.survival-die': food === 'survival-die',
    'food.survival-forage': food === 'survival-die',
    'camp.forage': food === 'pounds',
    'travel.daily': distance === 'daily',
    'rest.limits': rests.limits,
    'rest.comfort': rests.comfort,
    'rest.stories': rests.stories,
    'pack.items': packs,
  };
}

/** What each model can cost a member, as a number that only rises when it does. */
const COSTS = [
  ['cold.warmth', (member) => member.conLost],
  ['cold.warmth', (member) => -member.warmth],
  ['food.survival-die', (member) => -member.survivalDie],
  ['camp.forage', (member) => member.daysWithoutFood],
  ['rest.limits', (member) => member.longRestsSpent + member.shortRestsSpent],
  ['pack.items', (member) => -member.packUses],
];

function expectFair({ before, command, campaign, entries }) {
  if (['setCounters', 'setCondition', 'setHouseRule'].includes(command.type)) return;
  const on = modelsOf(before.house);
  const rolled = entries.filter((entry) => entry.rolls.length);
  // A roll's key names its roller. An entry's members will not do: the living search for the dead.
  const dead = before.members.filter((member) => member.dead).map((member) => member.id);
  expect(
    rolled.filter(
      ({ rule, rolls }) => on[rule] === false || rolls.some(({ key }) => dead.includes(key.split(' ')[2])),
    ),
  ).toEqual([]);
  for (const was of before.members) {
    const now = campaign.members.find(({ id }) => id === was.id) ?? was;
    expect(COSTS.filter(([rule, cost]) => !on[rule] && cost(now) > cost(was))).toEqual([]);
  }
}

function afterEachStep(check) {
  for (const step of stepsPlayed())
    try {
      check(step);
    } catch (error) {
      throw Object.assign(error, {
        message: `After ${JSON.stringify(step.command).slice(0, 300)}: ${error.message}`,
      });
    }
}

describe('any play', () => {
  it('leaves no store negative and no state impossible', () => afterEachStep(expectPossible));

  it('charges nothing for a model that is off, and has the dead roll nothing', () =>
    afterEachStep(expectFair));

  it('leaves no id dangling', () => afterEachStep((step) => expect(looseEnds(step)).toEqual([])));

  it('conserves goods and coins', () =>
    afterEachStep((step) => expect(unaccounted(step, RECIPES[step.command.type])).toEqual([])));

  it('can be shown on every screen in every state', async () => {
    const property = fc.asyncProperty(states(), async ({ c }) => {
      const desk = await Desk.of({ c, journal: [] });
      for (const screen of SCREENS) {
        await desk.view(screen);
        const shown = JSON.stringify(desk.snapshot, (_, value) =>
          typeof value === 'number' ? String(value) : value,
        );
        const at = shown.search(/NaN|Infinity|undefined|\[object/);
        expect(at < 0 ? '' : shown.slice(Math.max(0, at - 80), at + 20), screen).toBe('');
      }
    });
    await fc.assert(property, runs(40));
  });

  it('is undone and redone exactly, journal and all', async () => {
    const property = fc.asyncProperty(games, async (game) => {
      const desk = await Desk.of(startOf(game));
      const history = [await desk.stored()];
      for (const move of game.moves) {
        if (await desk.attempt({ do: commandOf(history.at(-1).campaign, move) })) continue;
        while (desk.asks.length) await desk.act({ answer: repliesTo(desk.asks, 0) });
        history.push(await desk.stored());
        const roll = desk.shell.recent.find((entry) => entry.changeable)?.rolls[0];
        if (roll && !(await desk.attempt({ changeRoll: roll.key, how: 'app' })))
          history.push(await desk.stored());
      }
      for (const state of history.toReversed().slice(1)) {
        await desk.undo();
        expect(await desk.stored()).toEqual(state);
      }
      for (const state of history.slice(1)) {
        await desk.redo();
        expect(await desk.stored()).toEqual(state);
      }
    });
    await fc.assert(property, runs(6));
  });

  it('goes the same way when it is stopped and reloaded at every question', async () => {
    let questions = 0;
    const property = fc.asyncProperty(games, fc.constantFrom('table', 'players'), async (game, mode) => {
      const steady = await Desk.of(startOf(game, mode));
      let reloaded = await Desk.of(startOf(game, mode));
      for (const move of game.moves) {
        const action = { do: commandOf((await steady.stored()).campaign, move) };
        expect(await reloaded.attempt(action)).toEqual(await steady.attempt(action));
        for (let luck = move[1][0]; steady.asks.length; luck += 11, questions++) {
          reloaded = await reloaded.reopened();
          expect(reloaded.shell.question).toEqual(steady.shell.question);
          const answer = { answer: repliesTo(steady.asks, luck) };
          expect(await reloaded.attempt(answer)).toEqual(await steady.attempt(answer));
        }
      }
      expect(await reloaded.stored()).toEqual(await steady.stored());
    });
    await fc.assert(property, runs(12));
    expect(questions).toBeGreaterThan(20);
  });
});
