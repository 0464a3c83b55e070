import type { Campaign, DiceMode } from '../rules/state/campaign';
import { sceneName } from '../rules/hazards/guard';
import { deathSaveTally, isDying } from '../rules/party/hit-points';
import { clockText, dayOf } from '../rules/basics/calendar';
import { isDim, lightAt, nextChangeOfLight, type Light } from '../rules/weather/light';
import { whereText } from '../rules/map/whereabouts';
import { blizzardEffects } from '../rules/weather/blizzard';
import { WEATHER_NAMES, type Weather } from '../rules/state/weather';
import { feelsLike, weatherAt } from '../rules/weather/sky';
import { capitalised } from '../rules/basics/words';
import type { Units } from '../text/units';
import type { Answer, WordsShown } from '../storage/records';
import { emergencyView, takeoverOf, type EmergencyView, type Takeover } from './emergency';
import { entryViews, pinnedViews, type EntryView, type PinnedView } from './entries';
import { why, type Why } from './parts';
import { waterView, type WaterView } from './water';
import type { MeetingView } from './meeting';
import { hungryDogsView, type HungryDogsView } from './hungry-dogs';
import { searchView, type SearchView } from './search';
import { dateText } from '../rules/state/dates';
import type { Ask, Reply } from './asks';
import type { OpenCampaign } from './open-campaign';
import { unitsOf } from '../rules/state/units';
import { belongingTo } from '../rules/party/roster';
import { everyoneWith } from '../rules/party/members';

export interface Question {
  /** The action that is waiting. */
  action: string;
  asks: Ask[];
  /** What the table said before the DM went back to this question. */
  said: Record<string, Reply>;
  soFar: EntryView[];
  canGoBack: boolean;
  changing: boolean;
}

export interface ShellView {
  id: string;
  name: string;
  /** The id of the group that is shown. */
  group: string;
  wordsShown: WordsShown | undefined;
  time: string;
  date: string;
  whereabouts: string;
  light: { kind: Light; dim: boolean; name: string; next: string; why: Why };
  weather: { kind: Weather; name: string; feelsLike: string };
  blizzard: string[] | null;
  diceMode: DiceMode;
  units: Units;
  /** Goes up by one with each action or Redo, and down with each Undo. */
  stepsDone: number;
  undo: string | null;
  redo: string | null;
  /** Why the clock stopped. */
  notice: string | null;
  dying: { id: string; name: string; tally: string }[];
  emergency: EmergencyView | null;
  takeover: Takeover;
  /** The name of the set piece that is running. */
  scene: string | null;
  meeting: MeetingView | null;
  offerEncounters: boolean;
  hasSpells: boolean;
  search: SearchView | null;
  hungryDogs: HungryDogsView | null;
  water: WaterView | null;
  question: Question | null;
  /** Newest first. */
  recent: EntryView[];
  pinned: PinnedView[];
  backedUpAt: number | null;
  unbackedSince: number | null;
}

const LIGHTS: Record<Light, string> = {
  twilight: 'twilight',
  aurora: 'the aurora',
  moon: 'the full moon',
  blizzard: 'the blizzard',
  night: 'the long night',
};

function lightView(c: Campaign): ShellView['light'] {
  const kind = lightAt(c, c.now);
  const change = nextChangeOfLight(c);
  const coming = change === undefined ? null : lightAt(c, change);
  const becomes = coming === 'twilight' ? 'Twilight' : isDim(kind) ? 'Dark' : 'Dim';
  const name = isDim(kind) ? 'Dim' : 'Dark';
  // A full moon gives light through the last minute of its 36 hours.
  const until = (moment: number): string =>
    lightAt(c, moment - 1) === 'moon' && coming === 'night'
      ? `Full moon to ${clockText(moment - 1)}`
      : `${becomes} at ${clockText(moment)}`;
  const next = change === undefined ? capitalised(LIGHTS[kind]) : until(change);
  return {
    kind,
    dim: isDim(kind),
    name,
    next,
    why: why(
      'time.light',
      name,
      `It is ${name.toLowerCase()} because of ${LIGHTS[kind]}.`,
      change !== undefined && `${next}.`,
    ),
  };
}

function isFromTheTable(said: [string, Answer]): said is [string, Reply & Answer] {
  return ['typed', 'outcome', 'choice'].includes(said[1].kind);
}

function questionView(game: OpenCampaign, recent: EntryView[]): Question | null {
  const { waiting, head } = game;
  if (!waiting || !head.pending) return null;
  const soFar = recent.slice(0, Math.min(4, waiting.entries.length)).reverse();
  return {
    action: waiting.label,
    asks: waiting.asks,
    said: Object.fromEntries(Object.entries(game.takenBack).filter(isFromTheTable)),
    soFar,
    canGoBack: head.pending.rounds.length > 0,
    changing: !!head.pending.changing,
  };
}

export function shellView(game: OpenCampaign, meeting: MeetingView | null): ShellView {
  const { campaign: c, shown: g, head, waiting, lastStep, nextStep } = game;
  const weather = weatherAt(c, c.now);
  const setOutAt = g.journey?.setOutAt ?? null;
  const recent = entryViews(game, game.recentEntries);
  return {
    id: head.id,
    name: c.name,
    group: g.id,
    wordsShown: head.wordsShown,
    time: clockText(c.now),
    date: dateText(c, c.now),
    whereabouts:
      setOutAt === null
        ? capitalised(whereText(c, g))
        : `Day ${dayOf(c.now) - dayOf(setOutAt) + 1} of the journey`,
    light: lightView(c),
    weather: {
      kind: weather,
      name: WEATHER_NAMES[weather],
      feelsLike: `Feels like ${feelsLike(c, weather)}`,
    },
    blizzard: weather === 'blizzard' ? blizzardEffects(c, g) : null,
    diceMode: c.diceMode,
    units: unitsOf(c),
    stepsDone: head.stepsDone,
    undo: waiting
      ? head.pending?.rounds.length
        ? 'The last answers'
        : waiting.label
      : (lastStep?.label ?? null),
    redo: waiting ? null : (nextStep?.label ?? null),
    notice: waiting ? null : (lastStep?.notice ?? null),
    dying: belongingTo(c, g, c.members)
      .filter(isDying)
      .map(({ id, name, deathSaves }) => ({ id, name, tally: deathSaveTally(deathSaves) })),
    emergency: emergencyView(c, g),
    takeover: takeoverOf(c, g),
    scene: sceneName(g),
    meeting,
    offerEncounters: c.offerEncounters,
    hasSpells: everyoneWith(c, g).some(({ spells }) => spells.length),
    search: searchView(c, g),
    hungryDogs: hungryDogsView(c, g),
    water: waiting ? null : waterView(c, g),
    question: questionView(game, recent),
    recent,
    pinned: pinnedViews(c),
    backedUpAt: head.backedUpAt,
    unbackedSince: head.unbackedSince,
  };
}
