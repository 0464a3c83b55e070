import fc from 'fast-check';
import { runCommand } from '../../src/engine/run';
import { BREEDS, VEHICLE_KINDS } from '../../src/rules/state/animals';
import { JOBS } from '../../src/rules/state/camp';
import { SETTINGS } from '../../src/rules/play/house/settings';
import { READY_MADE_BOONS } from '../../src/rules/party/boon-kinds';
import { Party } from '../party';
import { Refusal } from '../../src/rules/basics/refusal';

/*
 * A move is a command's type and a few random numbers, which a recipe turns into a command that suits the
 * campaign as it then stands. To cover another command, add a line to RECIPES.
 */

const WEATHERS = ['calm', 'blowing', 'howling', 'ice-storm', 'blizzard', 'blizzard'];
const SPANS = [1, 7, 30, 60, 60, 61, 150, 480];
const TERRAINS = ['road', 'tundra', 'mountain'];
const BOONS = [
  ...READY_MADE_BOONS,
  ...['magic-fire', 'needs-no-food', 'cold-immunity'].map((kind) => ({
    name: kind,
    effects: [{ kind }],
    hours: 1.5,
  })),
];

/** Switches, choices and times are varied by themselves. Numbers are varied only if listed here. */
const HOUSE_NUMBERS = { freshPoundsADay: [2, 3], driedPoundsADay: [1, 1.5], 'speeds.foot.tundra': [0.33, 1] };

function houseRule(pick) {
  const settings = Object.values(SETTINGS).flat();
  const { path, kind, choices } = pick(
    settings.filter((one) => one.kind !== 'number' || one.path in HOUSE_NUMBERS),
  );
  const usual = { switch: [true, false], time: [0, 450, 720, 1080, 1439] }[kind];
  return { path, value: pick(HOUSE_NUMBERS[path] ?? usual ?? choices.map((choice) => choice.value)) };
}

const ofMember =
  (more = () => ({})) =>
  (tools) => ({ member: tools.id(tools.c.members), ...more(tools) });
const stable = (c) => [...c.vehicles, ...c.animals.filter((animal) => animal.kind !== 'dog')];

/** Each command's weight, and its input. `pick` chooses from a list, and `id` gives the id of one of its things. */
const RECIPES = {
  travel: [10, ({ pick }) => ({ minutes: pick(SPANS) })],
  runTheDay: [4],
  halt: [3, ({ pick }) => ({ minutes: pick([...SPANS, 1500]) })],
  setDestination: [3, ({ c, id }) => ({ place: id(c.places) })],
  typeLegs: [
    2,
    ({ pick }) => ({
      destination: pick(['Cairn', 'Pass', 'Targos']),
      legs: [0, 1].map(() => ({ miles: pick([0.1, 0.7, 3]), terrain: pick(TERRAINS) })),
    }),
  ],
  turnBack: [2],
  placeParty: [1, ({ c, id }) => ({ place: id(c.places) })],
  setFormation: [1, ({ pick }) => ({ formation: pick(['loose', 'roped', 'hand-to-shoulder']) })],
  setNavigator: [1, ({ c, id }) => ({ member: id(c.members) })],
  reunite: [1],
  setWeather: [
    3,
    ({ c, pick }) => ({ weather: pick(WEATHERS), from: c.now + pick([0, 0, 45]), minutes: pick(SPANS) }),
  ],
  rerollWeather: [1, ({ c }) => ({ at: c.now })],
  setClock: [
    1,
    ({ pick }) => ({
      date: { calendar: 'days', day: pick([1, 2, 40]) },
      time: pick([0, 600, 1200]),
      meals: pick(['serve', 'skip', 'daily', 'eaten']),
    }),
  ],
  makeCamp: [2],
  passEvening: [2],
  setSite: [1, ({ pick }) => ({ site: pick(['open', 'shallow-cave', 'building']) })],
  chooseShelter: [
    1,
    ({ c, id, pick }) => ({ member: id(c.members), shelter: pick([null, 'open', 'canvas-tent']) }),
  ],
  setFire: [
    2,
    ({ pick }) => ({
      plan: pick(['needed', 'needed', 'none', 'night', 'now']),
      poundsAnHour: pick([1, 3, 7]),
    }),
  ],
  serveMeal: [1],
  setRations: [1, ({ c, id, pick }) => ({ member: id(c.members), ration: pick(['full', 'half', 'none']) })],
  setWater: [1, ({ pick }) => ({ withoutWater: pick([true, false]) })],
  shortRest: [2, ({ c, id, pick }) => ({ hitDice: { [id(c.members)]: pick([[], [8]]) } })],
  longRest: [5, ({ pick }) => pick([{}, {}, { interruptAfter: 45 }, { interruptAfter: 200 }])],
  waitToWake: [1],
  giveUpRest: [1, ({ pick }) => ({ asShortRest: pick([null, {}]) })],
  setRota: [1, ({ c, id }) => ({ rota: [id(c.members), null, id(c.members)] })],
  addMember: [1, ({ c }) => ({ sheet: { name: `Stranger ${c.nextId}` } })],
  removeMember: [1, ({ c, id }) => ({ member: id(c.members) })],
  editMember: [
    1,
    ({ c, id, pick }) => ({
      member: id(c.members),
      sheet: { level: pick([1, 6]), maxHp: pick([1, 31]), speedFeet: pick([5, 25]) },
    }),
  ],
  setAway: [1, ({ c, id, pick }) => ({ member: id(c.members), away: pick([true, false]) })],
  setCondition: [
    3,
    ({ c, id, pick }) => ({
      member: id(c.members),
      ...pick([
        { hp: 0 },
        { hp: 1 },
        { wet: true },
        { dead: true },
        { dead: false },
        { exhaustion: Array(pick([0, 2, 4, 5, 6])).fill('cold') },
      ]),
    }),
  ],
  rollDeathSaves: [1],
  leaveToTheDice: [4],
  stabilise: [1, ({ c, id }) => ({ member: id(c.members) })],
  afterFight: [
    1,
    ({ c, id, pick }) => ({
      minutes: pick([0, 5, 90]),
      members: [{ member: id(c.members), hp: pick([0, 1]) }],
    }),
  ],
  giveBoon: [2, ({ c, id, pick }) => ({ ...pick(BOONS), holder: pick([null, id(c.members)]) })],
  addItem: [
    1,
    ({ c, id, pick }) => ({
      holder: pick([id(c.members), id(c.members), null]),
      ware: pick(c.house.catalogue.slice(0, 11)),
      count: pick([0.5, 1, 7]),
    }),
  ],
  moveItem: [
    1,
    ({ c, id, pick }) => ({
      item: id(c.items),
      count: pick([0.3, 1]),
      to: id([...c.members, ...stable(c), c.places[0]]),
    }),
  ],
  removeItem: [1, ({ c, id }) => ({ item: id(c.items), count: 1 })],
  outfit: [1, ({ pick }) => ({ foodDays: pick([1, 3]), pay: pick([true, false]) })],
  setHouseRule: [4, ({ pick }) => houseRule(pick)],
  addTeam: [1, ({ pick }) => ({ dogs: pick([0, 1, 3, 8]) })],
  addAnimals: [1, ({ pick }) => ({ kind: pick(BREEDS), rating: pick([1, 3]) })],
  addVehicle: [1, ({ pick }) => ({ kind: pick(VEHICLE_KINDS) })],
  editAnimal: [
    3,
    ({ c, id, pick }) => ({
      animal: id(c.animals),
      ...pick([
        { dead: true },
        { dead: false },
        { lost: true },
        { lost: false },
        { hp: 0 },
        { riding: true },
        { exhaustion: Array(5).fill('other') },
        { hitchedTo: null },
        { hitchedTo: id(c.vehicles) },
      ]),
    }),
  ],
  removeFromStable: [1, ({ c, id }) => ({ id: id(stable(c)) })],
  seat: [
    2,
    ofMember(({ c, id, pick }) => ({
      seat: pick([null, ...[true, false].map((driving) => ({ on: id(stable(c)), driving }))]),
    })),
  ],
  balanceLoads: [3],
  restTheDogs: [1],
  setHandling: [1, ({ pick }) => ({ shareFreshFood: pick([true, false]), spreadOut: pick([true, false]) })],
  assessAxebeak: [1, ofMember(({ c, id }) => ({ animal: id(stable(c)) }))],
  turnLoose: [1, ({ c, id }) => ({ animal: id(stable(c)) })],
  meetAxebeak: [1],
  setJob: [3, ofMember(({ pick }) => ({ job: pick(JOBS) }))],
  setShift: [1, ({ pick }) => ({ minutes: pick([null, 30, 240]) })],
  doJobs: [4],
  describeRegion: [
    1,
    ({ pick }) => ({
      woodDc: null,
      forageDc: pick([null, 5]),
      forageAdvantage: false,
      haven: pick([true, false]),
    }),
  ],
  enterKill: [
    1,
    ({ pick }) => ({ name: 'Meat', pounds: pick([2.5, 300]), quality: pick(['fatty', 'yeti', 'spoiled']) }),
  ],
  fallIntoWater: [1, ({ c, id }) => ({ members: [id(c.members)] })],
  climbOut: [2, ({ c }) => ({ members: c.members.map((member) => member.id) })],
  takeFireDamage: [1, ofMember(({ pick }) => ({ damage: pick([2, 40]) }))],
  setCounters: [
    2,
    ofMember(({ pick }) =>
      pick([{ warmth: 0.5 }, { con: 1 }, { survivalDie: 0 }, { survivalDie: 4 }, { longRests: 0 }]),
    ),
  ],
  rollSurvivalDice: [1],
  eatRealFood: [1, ({ pick }) => ({ eat: pick([true, false]) })],
  drawFromPack: [1, ofMember(({ c, pick }) => ({ item: pick(c.house.packItems).name }))],
  drawComponents: [1, ofMember()],
  payForSpell: [1, ofMember(() => ({ spell: 'Goodberry' }))],
  planRest: [2, ofMember(({ pick }) => ({ plan: pick(['comfort', 'comfort', 'sleep', 'spend']) }))],
  tellStory: [2, ({ c, id }) => ({ teller: id(c.members) })],
  formBond: [1, ({ c, id }) => ({ listener: id(c.members), bond: 'A debt.' })],
};

const numbers = fc.array(fc.nat(999), { minLength: 6, maxLength: 6 });
const type = fc.oneof(
  ...Object.entries(RECIPES).map(([name, [weight]]) => ({ weight, arbitrary: fc.constant(name) })),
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
  moves: fc.array(fc.tuple(type, numbers), { maxLength: 25, size: 'max' }),
});

/** Seeded. For a longer hunt: `RUNS=20 SEED=7 npx vitest run test/engine/properties`. */
export function runs(count) {
  return { seed: Number(process.env.SEED ?? 1489), numRuns: count * Number(process.env.RUNS ?? 1) };
}

function pickerOf(random) {
  let used = 0;
  return (things) => things[random[used++ % random.length] % things.length];
}

export function commandOf(c, [name, random]) {
  const pick = pickerOf(random);
  return { ...RECIPES[name][1]?.({ c, pick, id: (things) => pick(things)?.id ?? 'nothing' }), type: name };
}

/** Three members with jobs and a course set, under rolled weather: two more or less equipped, and one not at all. */
export function startOf({ seed, numbers: random, models: [house], stable: animals }, diceMode = 'app') {
  const pick = pickerOf(random);
  const party = new Party({ seed, diceMode, house }).add('Ada', { level: 5 }).add('Bram', { level: 3 });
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
export function play(c, command) {
  const answers = {};
  for (;;) {
    const run = runCommand(c, command, answers);
    if (!run.asks.length) return run;
    for (const { key, choices } of run.asks)
      answers[key] = {
        kind: 'choice',
        value: choices[Math.abs(parseInt(key) + key.length) % choices.length].value,
      };
  }
}

/** Each move that is not refused: the campaign `before` it, its `command`, and what came of it. */
export function* stepsOf(game) {
  let { c } = startOf(game);
  for (const [index, move] of game.moves.entries()) {
    if (index === Math.floor(game.moves.length / 2)) c = { ...c, house: { ...c.house, ...game.models[1] } };
    const [before, command] = [c, commandOf(c, move)];
    let run;
    try {
      run = play(c, command);
    } catch (error) {
      if (error instanceof Refusal) continue;
      throw error;
    }
    c = run.campaign;
    yield { before, command, ...run };
  }
}

export function* statesOf(game) {
  yield startOf(game).c;
  for (const step of stepsOf(game)) yield step.campaign;
}
