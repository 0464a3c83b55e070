import type { Campaign } from '../rules/campaign';
import { refuse } from '../rules/command';
import { effect } from '../rules/party/boon-kinds';
import { DAY, HOUR } from '../rules/time/calendar';
import type { Weather } from '../rules/weather/schema';
import type { Contents } from '../storage/shelf';
import type { CommandOf } from './commands';
import { begin, type Move } from './library';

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
    notes: 'Rogue. Was sure that the ice would hold.',
  },
  {
    name: 'Ilya',
    hitDie: 6,
    scores: scores(9, 14, 12, 18, 12, 11),
    bodyPounds: 130,
    saves: { int: TRAINED, wis: TRAINED },
    skills: { arcana: TRAINED, nature: TRAINED },
    slots: slots(4, 3, 2),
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
    from: (c.firstDay + day) * DAY + hour * HOUR,
    minutes: hours * HOUR,
  });
}

const MOVES: Move[] = [
  ...SHEETS.map((sheet): Move => ({ type: 'addMember', sheet: { ...sheet, level: 5 } })),
  (c) => ({
    type: 'giveBoon',
    name: 'Boots of the Winterlands',
    holder: idOf(c, 'Oskar'),
    effects: [effect('cold-resistance')],
    hours: null,
  }),
  { type: 'setCoins', member: null, coins: { pp: 0, gp: 320, sp: 0, cp: 0 } },
  { type: 'outfit', foodDays: 6, woodPounds: 30, pay: true },
  weather('calm', 0, 8, 22),
  weather('blowing', 1, 6, 7),
  weather('blizzard', 1, 13, 9),
  weather('howling', 1, 22, 8),
  {
    type: 'typeLegs',
    destination: 'the Trappers’ Cairn',
    legs: [
      { miles: 4.5, terrain: 'road' },
      { miles: 11, terrain: 'tundra' },
      { miles: 1, terrain: 'mountain' },
    ],
  },
  { type: 'runTheDay' },
  { type: 'passEvening' },
  { type: 'longRest' },
  { type: 'halt', minutes: HOUR },
  { type: 'travel', minutes: 2 * HOUR },
  (c) => ({
    type: 'afterFight',
    minutes: 0,
    foe: 'two crag cats',
    members: [
      { member: idOf(c, 'Brenna'), hp: 38 },
      { member: idOf(c, 'Tamsin'), hp: 17, wet: true },
      { member: idOf(c, 'Maud'), hp: 35, slotsSpent: [2, 1, 0] },
    ],
  }),
  {
    type: 'addNote',
    text: 'Tamsin went through the ice of a creek in the fight. A fire would dry her in an hour.',
  },
  { type: 'travel', minutes: 2 * HOUR },
];

/** Played through the real rules, so its journal can be opened like any other. */
export function sampleExpedition(): Contents {
  return begin({ name: 'The sample expedition', seed: 3, at: 'easthaven' }, MOVES);
}
