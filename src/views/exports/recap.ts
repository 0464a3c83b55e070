import type { Campaign } from '../../rules/state/campaign';
import { isWet } from '../../rules/cold/wet';
import { maxWarmth, warmthOf } from '../../rules/cold/warmth';
import { daysHungry } from '../../rules/food/hunger';
import { dieText } from '../../rules/food/survival-die';
import type { Entry } from '../../rules/basics/journal';
import { maxHpOf } from '../../rules/party/hit-points';
import type { Member } from '../../rules/state/party';
import { counted, listed, names } from '../../rules/basics/words';
import { outlookOf } from '../../forecast/outlook';
import { present } from '../parts';
import { situationOf } from './situation';
import { suppliesOf } from './supplies';
import { usesWarmth } from '../../rules/state/house/models';
import { dateText } from '../../rules/state/dates';
import { animalsOnTrip, membersPresent } from '../../rules/party/roster';
import { groupOf } from '../../rules/state/group';
import type { OpenCampaign } from '../open-campaign';
import { factsOf, matters } from '../telling/facts';
import { playersKnow } from '../players/entries';
import { inUnits } from '../../rules/basics/amounts';
import { unitsOf } from '../../rules/state/units';
import { retold } from '../../rules/basics/retold';
import { storyOf, recapDraft, sinceLastEvening } from '../telling/evening';
import { longRestsLeft } from '../../rules/party/members';

export interface Recap {
  id: string;
  situation: string[];
  /** The recap that the last evening ended with. */
  kept: string | null;
  /** What the players have been through since. */
  since: string[];
  /** What to end this evening with. Until more has happened, it is the one that was kept. */
  draft: string;
  /** The latest things of weight since then that only the DM knows, oldest first. */
  secrets: { index: number; date: string; text: string }[];
  runningLow: string[];
  /** The action that was left at a roll. */
  waiting: string | null;
}

const MOST_SECRETS = 6;

function secretsIn(c: Campaign, entries: readonly Entry[]): Recap['secrets'] {
  return factsOf(entries)
    .filter(({ entries: [first] }) => !playersKnow(first))
    .slice(-MOST_SECRETS)
    .map(({ entries: [{ index, at, kind, text, details }], text: ofAll }) => ({
      index,
      date: dateText(c, at),
      text: ofAll ?? ((kind === 'encounter' && details[0]) || text),
    }));
}

/** The routine is most of any evening, and none of its words are used. */
function withFactsRetold(entries: readonly Entry[]): Entry[] {
  return entries.map((entry) => (matters(entry) ? retold(entry) : entry));
}

function tellingOf(
  c: Campaign,
  entries: readonly Entry[],
): Pick<Recap, 'kept' | 'since' | 'draft' | 'secrets'> {
  const forPlayers = <T>(tell: () => T): T => inUnits(unitsOf(c, 'players'), tell);
  const told = forPlayers(() => withFactsRetold(entries));
  const since = forPlayers(() => storyOf(c, told));
  const isOver = c.evening?.at === c.now && !since.length;
  return {
    kept: c.evening?.text ?? null,
    since,
    draft: isOver && c.evening ? c.evening.text : forPlayers(() => recapDraft(c, told)),
    secrets: secretsIn(c, withFactsRetold(entries)),
  };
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

/** Those in the same trouble share a line. */
function troublesOf(c: Campaign, members: readonly Member[]): string[] {
  const sharing = new Map<string, Member[]>();
  for (const member of members) {
    const own = listed(troubles(c, member));
    if (own) sharing.set(own, [...(sharing.get(own) ?? []), member]);
  }
  return [...sharing].map(([trouble, who]) => `${names(who)}: ${trouble}.`);
}

function recapFrom(game: OpenCampaign, entries: readonly Entry[]): Recap {
  const { campaign: c, shown: g } = game;
  const outlook = outlookOf(c, g);
  const worn = animalsOnTrip(c, g).filter((animal) => animal.exhaustion.length || animal.daysWithoutFood);
  return {
    id: game.head.id,
    situation: situationOf(c, g, outlook),
    ...tellingOf(game.head.campaign, entries),
    runningLow: present([
      ...suppliesOf(c, g, outlook).map(({ name, text, low }) => low !== null && `${name}: ${text}${low}.`),
      ...troublesOf(c, membersPresent(c, g)),
      worn.length > 0 && `${counted(worn.length, 'animal is', 'animals are')} exhausted or hungry.`,
    ]),
    waiting: game.waiting?.label ?? null,
  };
}

export async function recapOf(game: OpenCampaign): Promise<Recap> {
  const entries = await sinceLastEvening(game);
  return inUnits(unitsOf(game.campaign), () => recapFrom(game, entries));
}
