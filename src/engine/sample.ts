import type { Campaign } from '../rules/state/campaign';
import { effect } from '../rules/party/boon-kinds';
import { DAY, dayOf, HOUR } from '../rules/basics/calendar';
import type { Weather } from '../rules/state/weather';
import type { CommandOf } from '../rules/play/command-list';
import { comingTo } from '../rules/encounters/check';
import { mainGroup } from '../rules/state/group';
import { refuse } from '../rules/basics/refusal';
import { drawn } from '../rules/map/dale';
import { placeNamed } from '../rules/map/places';
import type { Stage } from '../rules/state/events';
import type { Contents } from '../storage/records';
import { begin, type Move } from './begin';
import { spellsAmong } from '../rules/party/spell-kinds';

type Sheet = CommandOf<'addMember'>['sheet'];

const TRAINED = { proficiency: 1, bonus: 0 } as const;
const EXPERT = { proficiency: 2, bonus: 0 } as const;

function scores(
  str: number,
  dex: number,
  con: number,
  int: number,
  wis: number,
  cha: number,
): Sheet['scores'] {
  return { str, dex, con, int, wis, cha };
}

function slots(...totals: number[]): Sheet['slots'] {
  return totals.map((total) => ({ total, spent: 0 }));
}

const SHEETS: Sheet[] = [
  {
    name: 'Brenna',
    hitDie: 10,
    scores: scores(13, 17, 14, 10, 16, 8),
    ac: 15,
    armor: 'light',
    bodyPounds: 140,
    saves: { str: TRAINED, dex: TRAINED },
    skills: { survival: TRAINED, nature: TRAINED, perception: TRAINED, 'animal-handling': EXPERT },
    slots: slots(4, 2),
    spells: spellsAmong(['Goodberry', 'Longstrider']),
    notes: 'Ranger. Knows every cairn between here and the glacier.',
  },
  {
    name: 'Oskar',
    hitDie: 10,
    scores: scores(18, 10, 16, 9, 12, 10),
    ac: 18,
    armor: 'heavy',
    shield: true,
    bodyPounds: 210,
    saves: { str: TRAINED, con: TRAINED },
    skills: { athletics: TRAINED, 'animal-handling': TRAINED },
    notes: 'Fighter. Carries whatever nobody else will.',
  },
  {
    name: 'Tamsin',
    hitDie: 8,
    scores: scores(10, 18, 12, 13, 10, 14),
    ac: 15,
    armor: 'light',
    bodyPounds: 115,
    saves: { dex: TRAINED, int: TRAINED },
    skills: { stealth: EXPERT, acrobatics: TRAINED, persuasion: TRAINED },
    notes: 'Rogue. Was sure that it was only a snowdrift.',
  },
  {
    name: 'Ilya',
    hitDie: 6,
    scores: scores(9, 14, 12, 18, 12, 11),
    bodyPounds: 130,
    saves: { int: TRAINED, wis: TRAINED },
    skills: { arcana: TRAINED, nature: TRAINED },
    slots: slots(4, 3, 2),
    spells: spellsAmong(['Tiny Hut', 'Phantom Steed']),
    notes: 'Wizard. Has read a great deal about snow.',
  },
  {
    name: 'Maud',
    hitDie: 8,
    scores: scores(14, 10, 14, 10, 17, 13),
    ac: 16,
    armor: 'medium',
    shield: true,
    bodyPounds: 150,
    saves: { wis: TRAINED, cha: TRAINED },
    skills: { medicine: TRAINED, 'animal-handling': TRAINED },
    slots: slots(4, 3, 2),
    spells: spellsAmong(['Create Food and Water']),
    good: true,
    notes: 'Cleric. Counts heads at every halt.',
  },
];

function idOf(c: Campaign, name: string): string {
  return c.members.find((member) => member.name === name)?.id ?? refuse(`The sample has no ${name}.`);
}

function weather(kind: Weather, day: number, hour: number, hours: number): Move {
  return (c) => ({
    type: 'setWeather',
    weather: kind,
    from: (dayOf(c.now) + day) * DAY + hour * HOUR,
    minutes: hours * HOUR,
  });
}

function stock(name: string, count: number): Move {
  return (c) => ({
    type: 'addItem',
    holder: idOf(c, 'Oskar'),
    count,
    ware: c.house.catalogue.find((ware) => ware.name === name) ?? refuse(`The catalogue has no ${name}.`),
  });
}

function job(name: string, chosen: CommandOf<'setJob'>['job']): Move {
  return (c) => ({ type: 'setJob', member: idOf(c, name), job: chosen });
}

function stop(name: string, place: string, travel: number, stay: number): Stage {
  return { name, place, travel: travel * HOUR, stay: stay * HOUR };
}

function glacierOf(c: Campaign): string {
  return placeNamed(c, 'Reghed Glacier')?.id ?? refuse('The sample has no glacier.');
}

function twoTents(c: Campaign): string {
  const tents = c.items.find(({ name, count }) => name === 'Canvas tent' && count >= 2);
  return tents?.id ?? refuse('The sample has no two tents packed together.');
}

/** The way goes round the south shore of Lac Dinneshere, then north between the sea ice and the glacier. */
const SETTING_OUT: Move[] = [
  {
    type: 'savePlace',
    id: null,
    name: 'Reghed Glacier',
    town: false,
    terrain: 'mountain',
    fishing: false,
    position: { x: 46, y: 53 },
  },
  (c) => ({
    type: 'saveRoute',
    id: null,
    from: 'easthaven',
    to: glacierOf(c),
    legs: [
      { miles: 10, terrain: 'road' },
      { miles: 66, terrain: 'tundra' },
      { miles: 4, terrain: 'mountain' },
    ],
    bends: drawn('11.8 -2.3, 14.5 -2.4, 19 -0.5, 24 4, 26.5 11, 25 19, 25.5 27, 29 36, 35 44, 38 50, 42 53'),
  }),
  (c) => ({ type: 'setDestination', place: glacierOf(c), manner: 'routes' }),
];

/** The deadline is one that the party makes about as often as not. */
const CALENDAR: Move[] = [
  (c) => ({
    type: 'addEvent',
    name: 'Medicine for the surveyors',
    notes: 'Three surveyors lie feverish in a hut under the glacier. This is when their last dose wears off.',
    when: {
      kind: 'once',
      date: { calendar: 'harptos', year: 1489, month: 'Hammer', day: 7 },
      time: 8 * HOUR + 30,
    },
    place: glacierOf(c),
    secret: false,
  }),
  {
    type: 'addEvent',
    name: 'A lantern under the ice',
    notes: 'A green light walks the bed of the lake, a little nearer to the shore each month.',
    when: { kind: 'new-moon', time: 23 * HOUR },
  },
  {
    type: 'addTimetable',
    name: 'The salt caravan',
    secret: false,
    origin: { name: 'Bremen', place: 'bremen' },
    stops: [
      stop('Targos', 'targos', 2, 3),
      stop('Bryn Shander', 'bryn-shander', 2, 17),
      stop('Easthaven', 'easthaven', 8, 40),
    ],
  },
];

const MOVES: Move[] = [
  { type: 'setClock', date: { calendar: 'harptos', year: 1489, month: 'Hammer', day: 4 }, time: 8 * HOUR },
  ...SHEETS.map((sheet): Move => ({ type: 'addMember', sheet: { ...sheet, level: 5 } })),
  (c) => ({
    type: 'giveBoon',
    name: 'Boots of the Winterlands',
    holder: idOf(c, 'Oskar'),
    effects: [effect('cold-resistance')],
    hours: null,
  }),
  { type: 'setCoins', member: null, coins: { pp: 0, gp: 420, sp: 0, cp: 0 } },
  { type: 'outfit', foodDays: 6, woodPounds: 40, pay: true },
  { type: 'addTeam', dogs: 6 },
  { type: 'addTeam', dogs: 6 },
  { type: 'addAnimals', kind: 'axebeak', rating: 3 },
  // Not quite three days' worth, so that a slow trip ends on foot.
  stock('Dog food', 156),
  stock('Felling axe', 1),
  { type: 'balanceLoads' },
  job('Oskar', 'wood'),
  job('Brenna', 'forage'),
  // The day's first encounter is kept for the DM to meet.
  (c) => ({
    type: 'moveEncounter',
    from: comingTo(c, mainGroup(c))[0]?.at ?? refuse('The sample has no encounter.'),
    at: dayOf(c.now) * DAY + 13 * HOUR + 20,
  }),
  weather('blowing', 0, 8, 10),
  weather('blizzard', 0, 18, 4),
  weather('howling', 0, 22, 8),
  weather('calm', 1, 6, 16),
  weather('blowing', 1, 22, 40),
  ...SETTING_OUT,
  ...CALENDAR,
  { type: 'travel', minutes: 2 * HOUR },
  (c) => ({
    type: 'afterFight',
    minutes: 0,
    foe: 'two crag cats',
    members: [
      { member: idOf(c, 'Brenna'), hp: 38 },
      { member: idOf(c, 'Tamsin'), hp: 17 },
      { member: idOf(c, 'Maud'), hp: 35, slotsSpent: [2, 1, 0] },
    ],
    // With one tent for five, a blizzard by night is a danger that Plan can show.
    losses: [{ item: twoTents(c), count: 2 }],
  }),
  { type: 'addNote', text: 'One of the cats got away, limping. It will follow the sleds.' },
  { type: 'travel', minutes: HOUR },
];

/** Played through the real rules, so its journal can be opened like any other. */
export function sampleExpedition(): Contents {
  return begin({ name: 'The sample expedition', seed: 3, at: 'easthaven' }, MOVES);
}
