import type { Campaign } from '../../rules/state/campaign';
import { isWet } from '../../rules/cold/wet';
import { maxWarmth, warmthOf } from '../../rules/cold/warmth';
import { daysHungry } from '../../rules/food/hunger';
import { dieText } from '../../rules/food/survival-die';
import { type Entry, WEIGHTS } from '../../rules/basics/journal';
import { maxHpOf } from '../../rules/party/hit-points';
import type { Member } from '../../rules/state/party';
import { longRestsLeft } from '../../rules/rest/limits';
import { clockText, DAY } from '../../rules/basics/calendar';
import { counted, listed } from '../../rules/basics/words';
import { outlookOf } from '../../forecast/outlook';
import { present } from '../parts';
import { situationOf } from './situation';
import { suppliesOf } from './supplies';
import { usesWarmth } from '../../rules/state/house/models';
import { dateText } from '../../rules/state/dates';
import { animalsOnTrip, belongingTo } from '../../rules/party/roster';
import { groupOf } from '../../rules/state/group';
import type { OpenCampaign } from '../open-campaign';

export interface Recap {
  id: string;
  situation: string[];
  /** Oldest first. `date` is empty where it is the one before's. */
  events: { index: number; date: string; time: string; text: string; secret: boolean; isNote: boolean }[];
  runningLow: string[];
  /** The action that was left at a roll. */
  waiting: string | null;
}

const EVENTS = 7;
const LOOK_BACK = 300;

function interestOf({ weight = 'routine' }: Entry): number {
  return WEIGHTS.indexOf(weight);
}

/** The most telling entries of the last two days of play. Of a run of like ones, only the last counts. */
function highlights(entries: readonly Entry[]): Entry[] {
  const end = entries.at(-1)?.at ?? 0;
  const lately = entries.filter((entry) => entry.at > end - 2 * DAY);
  const telling = lately.filter((entry) => interestOf(entry) > 0);
  const likeness = (entry: Entry): string =>
    entry.rolls.length && entry.weight !== 'turning'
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

export async function recapOf(game: OpenCampaign): Promise<Recap> {
  const { campaign: c, shown: g } = game;
  const { entryCount, id } = game.head;
  const outlook = outlookOf(c, g);
  const events = highlights(await game.saved.entries(Math.max(0, entryCount - LOOK_BACK), entryCount));
  const dates = events.map(({ at }) => dateText(c, at));
  const worn = animalsOnTrip(c, g).filter((animal) => animal.exhaustion.length || animal.daysWithoutFood);
  return {
    id,
    situation: situationOf(c, g, outlook),
    events: events.map(({ index, at, kind, text, to }, place) => ({
      index,
      date: dates[place] === dates[place - 1] ? '' : (dates[place] ?? ''),
      time: clockText(at),
      text,
      secret: to === 'dm',
      isNote: kind === 'note',
    })),
    runningLow: present([
      ...suppliesOf(c, g, outlook).map(({ name, text, low }) => low !== null && `${name}: ${text}${low}.`),
      ...belongingTo(c, g, c.members).map((member) => {
        const own = member.away ? [] : troubles(c, member);
        return own.length > 0 && `${member.name}: ${listed(own)}.`;
      }),
      worn.length > 0 && `${counted(worn.length, 'animal is', 'animals are')} exhausted or hungry.`,
    ]),
    waiting: game.waiting?.label ?? null,
  };
}
