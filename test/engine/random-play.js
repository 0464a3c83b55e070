import fc from 'fast-check';
import { runCommand } from '../../src/engine/run';
import { Refusal } from '../../src/rules/command';
import { SETTINGS } from '../../src/rules/house/settings';
import { READY_MADE_BOONS } from '../../src/rules/party/boon-kinds';
import { Party } from '../party';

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
    ({ pick }) => ({ date: { calendar: 'days', day: pick([1, 2, 40]) }, time: pick([0, 600, 1200]) }),
  ],
  makeCamp: [2],
  passEvening: [2],
  setSite: [1, ({ pick }) => ({ site: pick(['open', 'shallow-cave', 'building']) })],
  chooseShelter: [
    1,
    ({ c, id, pick }) => ({ member: id(c.members), shelter: pick([null, 'open', 'canvas-tent']) }),
  ],
  setFire: [2, ({ pick }) => ({ plan: pick(['none', 'night', 'now']), poundsAnHour: pick([1, 3, 7]) })],
  serveMeal: [1],
  setRations: [1, ({ c, id, pick }) => ({ member: id(c.members), ration: pick(['full', 'half', 'none']) })],
  setWater: [1, ({ pick }) => ({ withoutWater: pick([true, false]) })],
  shortRest: [2, ({ c, id, pick }) => ({ hitDice: { [id(c.members)]: pick([[], [8]]) } })],
  longRest: [5, ({ pick }) => pick([{}, {}, { interruptAfter: 45 }, { interruptAfter: 200 }])],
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
      holder: id(c.members),
      ware: pick(c.house.catalogue.slice(0, 11)),
      count: pick([0.5, 1, 7]),
    }),
  ],
  moveItem: [
    1,
    ({ c, id, pick }) => ({ item: id(c.items), count: pick([0.3, 1]), to: id([...c.members, c.places[0]]) }),
  ],
  removeItem: [1, ({ c, id }) => ({ item: id(c.items), count: 1 })],
  outfit: [1, ({ pick }) => ({ foodDays: pick([1, 3]), pay: pick([true, false]) })],
  setHouseRule: [4, ({ pick }) => houseRule(pick)],
};

const numbers = fc.array(fc.nat(999), { minLength: 6, maxLength: 6 });
const type = fc.oneof(
  ...Object.entries(RECIPES).map(([name, [weight]]) => ({ weight, arbitrary: fc.constant(name) })),
);

/** A start, and the moves played from it. */
export const games = fc.record({
  seed: fc.nat(9999),
  numbers,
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

/** Three members with a course set, under rolled weather: two more or less equipped, and one not at all. */
export function startOf({ seed, numbers: random }, diceMode = 'app') {
  const pick = pickerOf(random);
  const party = new Party({ seed, diceMode }).add('Ada', { level: 5 }).add('Bram', { level: 3 });
  party.do({
    type: 'outfit',
    foodDays: pick([0, 1, 4]),
    woodPounds: pick([0, 5, 20]),
    tents: pick([true, false]),
  });
  party.add('Cora', { gear: { 'Fresh food': 4 } });
  party.do({ type: 'setClock', date: { calendar: 'days', day: 100 }, time: 8 * 60 });
  return party.weather(pick(WEATHERS), 3).headFor(pick([1, 6]), pick(TERRAINS));
}

/** The campaign after each move that is not refused, by the app's dice. */
export function* statesOf(game) {
  let { c } = startOf(game);
  yield c;
  for (const move of game.moves) {
    try {
      c = runCommand(c, commandOf(c, move)).campaign;
    } catch (error) {
      if (error instanceof Refusal) continue;
      throw error;
    }
    yield c;
  }
}
