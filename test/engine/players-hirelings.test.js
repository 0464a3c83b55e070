import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { orRefusal } from '../../src/rules/basics/refusal';
import { isHireling } from '../../src/rules/party/members';
import { journalMarkdown } from '../../src/views/exports/journal';
import { phoneCharacterOf } from '../../src/views/players/phone';
import { recapDraft } from '../../src/views/telling/evening';
import { Desk, valueOf } from '../desk';
import { games, movesTo, runs, startOf, stepsFrom } from './random-play';

const ALL_COLD = { exposure: true, camp: true, warmth: true };
const HARSH = { coldAsleep: ALL_COLD, coldAwake: { exposure: true, warmth: true }, food: 'survival-die' };

/** Each brings figures that random play seldom comes to. */
const ORDEALS = [
  [
    ({ c }) => ({ type: 'setJob', member: c.members[1].id, job: 'forage' }),
    'makeCamp',
    'doJobs',
    'serveMeal',
    'longRest',
    'runTheDay',
    'runTheDay',
  ],
  [
    ({ c }) => ({ type: 'setWeather', weather: 'blizzard', from: c.now, minutes: 1800 }),
    'runTheDay',
    'runTheDay',
  ],
  ['setOffSlide', ...Array(8).fill({ type: 'runSlideRound' })],
  ['sendRescuers'],
  ['winterCheck', ...Array(14).fill({ type: 'winterCheck' })],
  ['runHail'],
];

function movesOf(ordeal, random) {
  return ordeal.flatMap((step, index) =>
    movesTo(
      step,
      random.map((number) => number + index * 37),
    ),
  );
}

/** Bram has some winter gear and Cora has none, and both are hired. */
function stepsWithHirelings(game, index) {
  const ordeal = ORDEALS[index % (ORDEALS.length + 2)];
  const party = startOf(ordeal ? { ...game, models: [{ ...game.models[0], ...HARSH }] } : game).intoTheWild();
  for (const name of ['Bram', 'Cora']) party.member(name).wageCp = 0;
  return [...stepsFrom(party.c, ordeal ? movesOf(ordeal, game.numbers) : game.moves)];
}

const steps = fc.sample(games, runs(64)).flatMap(stepsWithHirelings);

/** The entries of a step that are about a hireling, or name one. */
function toldOfThem({ before, campaign, entries }) {
  const wasHired = ({ id }) => before.members.every((one) => one.id !== id || isHireling(one));
  const hired = campaign.members.filter((one) => isHireling(one) && wasHired(one));
  const isOf = ({ text, who }, { id, name }) => who.some((one) => one.id === id) || text.includes(name);
  return entries.filter((entry) => hired.some((one) => isOf(entry, one)));
}

const told = steps.flatMap(toldOfThem);

/** What anyone at the table can see or count, and what the rules fix for everybody. */
const IN_PLAIN_SIGHT =
  /exhaustion \d|at 0 HP|wakes with 1 HP|natural 20|\d success\w*, \d failure|save: \d of 3|down to \d+ failure|[Rr]ound \d+|sector \d+|initiative -?\d+|\d+ snow cave/g;
/** Kinds and rules whose figures are the party’s: its goods, its boons and its tally against the winter. */
const OF_THE_PARTY = ['gear', 'town', 'animals', 'party.boons', 'challenge.checks'];

function figuresIn({ text, marks = [] }) {
  const unmarked = [...text].filter((_, at) => !marks.some(([from, to]) => from <= at && at < to));
  return unmarked.join('').replace(IN_PLAIN_SIGHT, '').match(/\d+/g) ?? [];
}

/** Other figures for one who looks the same. */
function withOtherFigures(c, member) {
  const { scores, hp, maxHp, warmth, conLost, survivalDie, hitDice } = member;
  return {
    ...member,
    scores: { ...scores, dex: 3 + ((scores.dex + 5) % 15), int: 3, cha: 3, con: scores.con + 2 },
    ...(!conLost && member.exhaustion.length < 4 && { hp: hp * 3, maxHp: maxHp * 3 }),
    ac: member.ac + 3,
    warmth: warmth && warmth + 120,
    survivalDie: survivalDie && (survivalDie === 6 ? 8 : 6),

    hitDice: hitDice.map((pool) => ({ ...pool, sides: 12 })),
    slots: [{ total: 2, spent: 1 }],
    coins: { ...member.coins, gp: member.coins.gp + 7 },
  };
}

async function allThatPlayersGet(c, journal) {
  const days = { reader: 'players', from: 0, to: Infinity };
  const { stores, route, ...screen } = valueOf(await (await Desk.of({ c, journal })).engine.playersView());
  return {
    screen,
    // What the party will need, and when it will arrive, are reckoned from everyone’s warmth.
    route: { ...route, arrival: null },
    stores: stores.map(({ name, held }) => [name, held.text.split(', ').at(-1)]),
    phones: c.members.filter((one) => !isHireling(one)).map((one) => phoneCharacterOf(c, one)),
    exported: [false, true].map((routine) =>
      orRefusal(() => journalMarkdown(c, journal, { ...days, routine })),
    ),
    recap: recapDraft(c, journal),
  };
}

describe('party.hirelings: players see how they fare but not their numbers', () => {
  it('is tried on the night’s cold, storms, avalanches, frostnip, the challenge and Survival Dice', () => {
    const hasFigures = (entry) => /\d/.test(entry.text + entry.details.join());
    const harms = ['cold.camp', 'cold.warmth', 'cold.warmth-zero', 'avalanche.slide', 'hail.damage'];
    const others = ['challenge.failures', 'food.survival-die', 'food.survival-forage'];
    const tried = told.filter(hasFigures).map(({ rule }) => rule);
    expect([...harms, ...others].filter((rule) => !tried.includes(rule))).toEqual([]);
    expect(steps.some(({ campaign }) => campaign.groups[0].hazards.scene?.kind === 'rescue')).toBe(true);
  });

  it('in every sentence that they are told', () => {
    const heard = told.filter(
      ({ to, kind, rule }) => to === 'all' && !OF_THE_PARTY.includes(kind) && !OF_THE_PARTY.includes(rule),
    );
    expect(heard.filter((entry) => figuresIn(entry).length).map(({ text }) => text)).toEqual([]);
  });

  it('on their screen, on their phones and in their export, which stay the same when the numbers change', async () => {
    const isHeard = ({ entries }) => entries.some(({ to }) => to === 'all');
    const samples = [...new Set(told.map(({ rule }) => rule))].flatMap((rule) =>
      steps
        .filter((step) => isHeard(step) && toldOfThem(step).some((entry) => entry.rule === rule))
        .slice(0, 4),
    );
    for (const { campaign: c, entries } of new Set(samples)) {
      const members = c.members.map((one) => (isHireling(one) ? withOtherFigures(c, one) : one));
      expect(await allThatPlayersGet({ ...c, members }, entries)).toEqual(
        await allThatPlayersGet(c, entries),
      );
    }
  });
});
