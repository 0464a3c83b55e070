import type { Campaign } from '../../rules/state/campaign';
import { isWet } from '../../rules/cold/wet';
import { maxWarmth, warmthOf } from '../../rules/cold/warmth';
import { daysHungry } from '../../rules/food/hunger';
import { dieText } from '../../rules/food/survival-die';
import type { Entry, EntryKind } from '../../rules/basics/journal';
import { maxHpOf } from '../../rules/party/hit-points';
import type { Member } from '../../rules/state/party';
import { longRestsLeft } from '../../rules/rest/limits';
import { clockText, DAY } from '../../rules/basics/calendar';
import { counted, listed } from '../../rules/basics/words';
import type { Game } from '../../engine/game';
import { outlookOf } from '../../forecast/outlook';
import { present } from '../parts';
import { situationOf } from './situation';
import { suppliesOf } from './supplies';
import { usesWarmth } from '../../rules/state/house/models';
import { dateText } from '../../rules/state/dates';
import { animalsOnTrip } from '../../rules/party/roster';
import { groupOf, mainGroup } from '../../rules/state/group';

export interface Recap {
  id: string;
  situation: string[];
  /** Oldest first. `date` is empty where it is the one before's. */
  events: { index: number; date: string; time: string; text: string; secret: boolean }[];
  runningLow: string[];
  /** The action that was left at a roll. */
  waiting: string | null;
}

const EVENTS = 7;
const LOOK_BACK = 300;

/** How much of a story each kind of entry is. What is not here is routine. */
const INTEREST: Partial<Record<EntryKind, number>> = {
  note: 5,
  hazard: 4,
  health: 2,
  town: 2,
  animals: 1,
  party: 1,
};
const RULES_OF_INTEREST: Record<string, number> = {
  'health.hit-points': 5,
  'travel.roads': 4,
  'water.frigid': 4,
  'travel.blizzard': 3,
  'food.hunger': 3,
  'dogs.feed': 0,
};

/** Someone separated or found. The navigator's checks under the same rule are secret. */
function isOfTheLost({ rule, secret, who, rolls }: Entry): boolean {
  const fruitless = rolls.length > 0 && rolls.every((roll) => roll.passed === false);
  return rule === 'travel.blizzard' && !secret && who.length > 0 && !fruitless;
}

function interestOf(entry: Entry): number {
  const { kind, rule, rolls, text } = entry;
  if (isOfTheLost(entry)) return 5;
  if (kind === 'camp') return 0;
  if (rolls.length)
    return rolls.some((roll) => roll.passed === false)
      ? 3
      : rolls.every((roll) => roll.passed)
        ? 0
        : (RULES_OF_INTEREST[rule ?? ''] ?? 1);
  if (kind === 'weather') return /^An? (blizzard|ice storm) begins/.test(text) ? 4 : 0;
  return RULES_OF_INTEREST[rule ?? ''] ?? INTEREST[kind] ?? 0;
}

/** The most telling entries of the last two days of play. Of a run of like ones, only the last counts. */
function highlights(entries: readonly Entry[]): Entry[] {
  const end = entries.at(-1)?.at ?? 0;
  const lately = entries.filter((entry) => entry.at > end - 2 * DAY);
  const telling = lately.filter((entry) => interestOf(entry) > 0);
  const likeness = (entry: Entry): string =>
    entry.rolls.length && !isOfTheLost(entry)
      ? `${entry.rule} ${entry.who.map(({ id }) => id).join()}`
      : String(entry.index);
  const latest = [...new Map(telling.map((entry) => [likeness(entry), entry])).values()];
  return (latest.length ? latest : lately.slice(-3))
    .sort((one, other) => interestOf(other) - interestOf(one) || other.index - one.index)
    .slice(0, EVENTS)
    .sort((one, other) => one.index - other.index);
}

function troubles(c: Campaign, member: Member): string[] {
  if (member.dead) return ['dead'];
  const { hp, exhaustion, survivalDie } = member;
  const [warmth, hungry] = [Math.floor(warmthOf(c, member)), daysHungry(c, member)];
  return present([
    !!groupOf(c, member).search && 'separated',
    hp <= maxHpOf(c, member) * 0.6 && `${hp} of ${maxHpOf(c, member)} HP`,
    exhaustion.length > 0 && `exhaustion ${exhaustion.length}`,
    usesWarmth(c) && warmth <= maxWarmth(c, member) / 2 && `${warmth} warmth`,
    isWet(member) && 'wet',
    hungry > 0 && `${counted(hungry, 'day')} without food`,
    c.house.food === 'survival-die' && survivalDie <= 4 && `Survival Die ${dieText(survivalDie)}`,
    c.house.rests.limits && !longRestsLeft(member) && 'no long rests left',
  ]);
}

export async function recapOf(game: Game): Promise<Recap> {
  const { campaign: c } = game;
  const g = mainGroup(c);
  const { entryCount, id } = game.head;
  const outlook = outlookOf(c, g);
  const events = highlights(await game.saved.entries(Math.max(0, entryCount - LOOK_BACK), entryCount));
  const dates = events.map(({ at }) => dateText(c, at));
  const worn = animalsOnTrip(c, g).filter((animal) => animal.exhaustion.length || animal.daysWithoutFood);
  return {
    id,
    situation: situationOf(c, g, outlook),
    events: events.map(({ index, at, text, secret }, place) => ({
      index,
      date: dates[place] === dates[place - 1] ? '' : (dates[place] ?? ''),
      time: clockText(at),
      text,
      secret,
    })),
    runningLow: present([
      ...suppliesOf(c, g, outlook).map(({ name, text, low }) => low !== null && `${name}: ${text}${low}.`),
      ...c.members.map((member) => {
        const own = member.away ? [] : troubles(c, member);
        return own.length > 0 && `${member.name}: ${listed(own)}.`;
      }),
      worn.length > 0 && `${counted(worn.length, 'animal is', 'animals are')} exhausted or hungry.`,
    ]),
    waiting: game.waiting?.label ?? null,
  };
}
