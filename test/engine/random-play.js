import fc from 'fast-check';
import { runCommand } from '../../src/engine/run';
import { orRefusal, Refusal } from '../../src/rules/basics/refusal';
import { COMMANDS } from '../../src/rules/play/command-list';
import { JOBS } from '../../src/rules/state/camp';
import { inEdition, PRESETS } from '../../src/rules/state/house/presets';
import { EDITIONS } from '../../src/rules/state/house/schema';
import { Party } from '../party';
import { TERRAINS, WEATHERS } from './move-parts';

/**
 * A move is a command's type and a few random numbers, which its recipe turns into a command that suits the campaign
 * as it then stands. Every command needs a recipe in some file of `moves/`. Each part is optional:
 *
 * - `weight`: how often it is drawn, where 1 is usual.
 * - `input({ c, g, pick, id })`: `pick` chooses from a list, and `id` gives the id of one of its things.
 * - `after`: steps that set the stage. A step is a type, which brings its own `after`; or `{ type, ...some input }`,
 *   which does not; or a function like `input` that gives such an object.
 * - `then`: steps that usually follow, so that the rest of the game is not held up.
 * - `goods`, `coins` and `eats`: what it accounts for. See `ledger.js`.
 */
export const RECIPES = Object.assign(
  {},
  ...Object.values(import.meta.glob('./moves/*.js', { eager: true, import: 'default' })),
);

function staged(step) {
  return typeof step === 'string' ? [...(RECIPES[step].after ?? []).flatMap(staged), { type: step }] : [step];
}

/** The moves that lead up to a command, and the command itself. */
export function movesTo(type, random) {
  return staged(type).map((step) => [step, random]);
}

/** One time in four the stage is left as it is, and one time in four nothing follows. */
function movesAround([type, random]) {
  const [lead, follow] = random.slice(-2).map((number) => number % 4 > 0);
  const then = follow ? (RECIPES[type].then ?? []) : [];
  return [
    ...(lead ? movesTo(type, random) : [[{ type }, random]]),
    ...then.map((next) => [{ type: next }, random]),
  ];
}

const numbers = fc.array(fc.noBias(fc.nat(999)), { minLength: 8, maxLength: 8 });
const type = fc.oneof(
  ...Object.keys(COMMANDS)
    .filter((name) => name in RECIPES)
    .map((name) => ({ weight: 2 * (RECIPES[name].weight ?? 1), arbitrary: fc.constant(name) })),
);

const switches = (...names) =>
  fc.record(Object.fromEntries(names.map((name) => [name, fc.boolean()])), { noNullPrototype: true });
const models = fc.record({
  coldAwake: switches('exposure', 'warmth'),
  coldAsleep: switches('exposure', 'camp', 'warmth'),
  food: fc.constantFrom('pounds', 'survival-die'),
  distance: fc.constantFrom('speed', 'daily'),
  rests: switches('limits', 'comfort', 'stories'),
  packs: fc.boolean(),
  countFirewood: fc.boolean(),
});

const STABLE = [
  { type: 'addTeam', dogs: 6 },
  { type: 'addTeam', dogs: 4 },
  { type: 'addAnimals', kind: 'axebeak', count: 2, rating: 1 },
];

/** A start, and the moves played from it. */
export const games = fc.record({
  seed: fc.nat(9999),
  numbers,
  /** The models at the start, and those that the DM changes to halfway. */
  models: fc.array(models, { minLength: 2, maxLength: 2 }),
  stable: fc.subarray(STABLE),
  moves: fc
    .array(fc.tuple(type, numbers), { maxLength: 20, size: 'max' })
    .map((drawn) => drawn.flatMap(movesAround)),
});

/** Seeded. For a longer hunt: `RUNS=20 SEED=7 npx vitest run test/engine/properties`. `SHRINK=1` cuts a failing game down, slowly. */
export function runs(count) {
  return {
    endOnFailure: !process.env.SHRINK,
    seed: Number(process.env.SEED ?? 1489),
    numRuns: count * Number(process.env.RUNS ?? 1),
  };
}

function pickerOf(random) {
  let used = 0;
  return (things) => things[random[used++ % random.length] % things.length];
}

export function commandOf(c, [step, random], g = c.groups[0]) {
  const from = (make) => {
    const pick = pickerOf(random);
    return make?.({ c, g, pick, id: (things) => pick(things)?.id ?? 'nothing' });
  };
  const { exactly, ...given } = typeof step === 'function' ? from(step) : step;
  return { ...(!exactly && from(RECIPES[given.type].input)), ...given };
}

/** A third of the games are by the book in all but their models, and half are in 2024. */
function basisOf(seed) {
  return inEdition(PRESETS[seed % 3 ? 'icewind-dale' : 'book'].house, EDITIONS[seed % 2]);
}

/** Three members with jobs and a course set, under rolled weather: two more or less equipped, and one not at all. */
export function startOf({ seed, numbers: random, models: [house], stable: animals }, diceMode = 'app') {
  const pick = pickerOf(random);
  const party = new Party({ seed, diceMode, house: basisOf(seed) })
    .house(house)
    .add('Ada', { level: 5 })
    .add('Bram', { level: 3 });
  party.do({
    type: 'outfit',
    foodDays: pick([0, 1, 4]),
    woodPounds: pick([0, 5, 20]),
    tents: pick([true, false]),
  });
  party.add('Cora', { gear: { 'Fresh food': 4 } });
  for (const { id } of party.c.members) party.do({ type: 'setJob', member: id, job: pick(JOBS) });
  for (const command of animals) party.do(command);
  if (animals.length)
    party.give(party.id('Ada'), { 'Dog food': pick([30, 150]) }).do({ type: 'balanceLoads' });
  party.do({ type: 'setClock', date: { calendar: 'days', day: 100 }, time: 8 * 60 });
  return party.weather(pick(WEATHERS), 3).headFor(pick([1, 6, 90]), pick(TERRAINS));
}

/** Runs a command by the app's dice. Each choice is settled by the name of its question, so it falls alike however time is cut. */
export function play(c, command, group) {
  const answers = {};
  for (;;) {
    const run = runCommand(c, command, answers, group);
    if (!run.asks.length) return run;
    for (const { key, choices } of run.asks)
      answers[key] = {
        kind: 'choice',
        value: choices[Math.abs(parseInt(key) + key.length) % choices.length].value,
      };
  }
}

/** Types a number in range for each roll, or leaves it to the app, by a pattern that `luck` sets. */
export function repliesTo(asks, luck) {
  const reply = ({ choices, min, max, dc }, i) => {
    if (choices) return { kind: 'choice', value: choices[luck % choices.length].value };
    if ((luck + i) % 3 === 0) return { kind: 'app' };
    return { kind: 'typed', value: dc === null ? min + (luck % (max - min + 1)) : 1 + ((luck + 7 * i) % 20) };
  };
  return Object.fromEntries(asks.map((ask, i) => [ask.key, reply(ask, i)]));
}

/** Each move that is not refused: the campaign `before` it, its `command`, and what came of it. */
export function* stepsFrom(start, moves, halfway = {}) {
  let c = start;
  for (const [index, move] of moves.entries()) {
    if (index === Math.floor(moves.length / 2)) c = { ...c, house: { ...c.house, ...halfway } };
    const [before, command] = [c, commandOf(c, move)];
    const run = orRefusal(() => play(c, command));
    if (run instanceof Refusal) continue;
    c = run.campaign;
    yield { before, move, command, ...run };
  }
}

export function stepsOf(game) {
  return stepsFrom(startOf(game).c, game.moves, game.models[1]);
}

let played;

/** The steps of a set of seeded games, which are played once for all the properties of a file. */
export function stepsPlayed() {
  played ??= fc.sample(games, runs(60)).flatMap((game) => [...stepsOf(game)]);
  return played;
}

/** Any state that those games reached and that `suits`. */
export function states(suits = () => true) {
  const all = stepsPlayed()
    .map(({ campaign }) => campaign)
    .filter(suits);
  return fc
    .noBias(fc.nat(all.length - 1))
    .map((index) => ({ c: all[index], [fc.toStringMethod]: () => `state ${index}` }));
}
