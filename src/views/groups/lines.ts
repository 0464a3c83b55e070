import { apart } from '../../geometry/points';
import { best } from '../../rules/basics/sums';
import { capitalised, miles, namesAre, midSentence } from '../../rules/basics/words';
import { swimmers } from '../../rules/cold/frigid';
import { sceneName } from '../../rules/hazards/guard';
import { areTogether } from '../../rules/map/apart';
import { milesOf, splitAt } from '../../rules/map/legs';
import { positionOf } from '../../rules/map/position';
import { destinationOf, inTown, placeById, whereText } from '../../rules/map/whereabouts';
import { isDying } from '../../rules/party/hit-points';
import { everyoneWith, travellers } from '../../rules/party/members';
import { whyStuck } from '../../rules/play/day/march';
import type { Campaign } from '../../rules/state/campaign';
import { lostOf, type Group, partyWord } from '../../rules/state/group';
import type { Member } from '../../rules/state/party';
import { presentConditions } from '../conditions';
import { memberRow } from '../members';
import { present, type Tone } from '../parts';
import { allStores } from '../stores';
import { whyNoJoin } from '../../rules/play/party/joining';
import type { Activity } from '../../rules/state/doings';
import { activityNow } from '../../rules/play/stints/stints';

export interface Trouble {
  text: string;
  tone: Tone;
}

export interface GroupLine {
  id: string;
  name: string;
  /** Its name within a sentence. */
  called: string;
  /** What it is called ahead of a verb. */
  word: 'party' | 'group';
  who: string;
  /** What they are doing, and where. */
  status: string;
  /** The gravest first. */
  troubles: Trouble[];
  /** Null without a course, when there is nothing to do but stay. */
  order: Group['order'] | null;
  /** It is with the group that is shown. */
  canJoin: boolean;
}

function whereOf(c: Campaign, g: Group): string {
  const here = positionOf(c, g);
  const named = g.at === null ? c.places.filter(({ unnamed }) => !unnamed) : [];
  const nearest = best(named, ({ position }) => -apart(position, here));
  return nearest && !g.journey ? `near ${nearest.name}` : whereText(c, g);
}

const BUSY: Partial<Record<Activity, string>> = {
  'dogs-rest': 'resting the dogs',
  jobs: 'at camp jobs',
  'long-rest': 'sleeping',
};

/** Empty at a place that it is about to leave. */
function doingOf(c: Campaign, g: Group): string {
  const busy = BUSY[g.rest?.kind === 'long' ? 'long-rest' : activityNow(g)];
  if (busy) return busy;
  if (g.camp.pitched && !inTown(c, g)) return 'camped';
  if (lostOf(c, g)) return 'searching';
  if (!g.journey || g.order === 'stay') return inTown(c, g) ? 'staying' : 'waiting';
  if (g.at !== null) return '';
  const isMoving = g.stint
    ? g.stint.kind === 'march'
    : ['travel', 'passage'].includes(g.doings.at(-1)?.activity ?? '');
  return isMoving ? 'travelling' : 'halted';
}

function statusOf(c: Campaign, g: Group): string {
  const { journey } = g;
  const doing = doingOf(c, g);
  if (!journey) return `${doing} ${whereOf(c, g)}`;
  const left = miles(milesOf(splitAt(journey.legs, journey.covered)[1]));
  const ahead = `${left} to ${placeById(c, destinationOf(journey)).name}`;
  return `${doing}${g.at === null ? '' : ` ${whereText(c, g)}`}, ${ahead}`;
}

function grave(who: readonly Member[], state: string): Trouble | false {
  return who.length > 0 && { text: namesAre(who, state), tone: 'bad' };
}

/** What each one's own row warns of. */
function ailmentsOf(c: Campaign, g: Group): Trouble[] {
  const conditions = presentConditions(c, g);
  return travellers(c, g)
    .filter((member) => !isDying(member))
    .flatMap((member) => {
      const { name, hp, maxHp, hpTone, exhaustion, exhaustionTone, badges } = memberRow(
        c,
        member,
        conditions,
      );
      const own = present<Trouble>([
        { text: `${hp} of ${maxHp} HP`, tone: hpTone },
        exhaustion > 0 && { text: `exhaustion ${exhaustion}`, tone: exhaustionTone },
        ...badges,
      ]);
      return own.map(({ text, tone }) => ({ text: `${name}: ${text}`, tone }));
    });
}

function troublesOf(c: Campaign, g: Group): Trouble[] {
  const everyone = everyoneWith(c, g);
  if (!everyone.length) return [{ text: 'Nobody is left', tone: 'bad' }];
  const [lost, scene] = [lostOf(c, g), sceneName(g)];
  const stores = inTown(c, g) && !g.journey ? [] : allStores(c, g, null);
  const all = present<Trouble>([
    grave(everyone.filter(isDying), 'dying'),
    grave(swimmers(c, g), 'in the water'),
    !!scene && { text: capitalised(scene), tone: 'bad' },
    !!g.encounters?.meeting && { text: 'An encounter', tone: 'bad' },
    lost && grave(travellers(c, lost), 'lost'),
    !!g.journey && !!whyStuck(c, g) && { text: 'Cannot move', tone: 'bad' },
    ...ailmentsOf(c, g),
    ...stores.map(({ name, short }): Trouble | null =>
      short ? { text: `${name}: ${short.toLowerCase()}`, tone: 'warn' } : null,
    ),
  ]);
  return (['bad', 'warn'] as const).flatMap((tone) => all.filter((trouble) => trouble.tone === tone));
}

export function groupLine(c: Campaign, g: Group, shown: Group): GroupLine {
  return {
    id: g.id,
    name: capitalised(g.name),
    called: midSentence(g.name),
    word: partyWord(c, g),
    who: everyoneWith(c, g)
      .map(({ name }) => name)
      .join(', '),
    status: capitalised(statusOf(c, g).trim()),
    troubles: troublesOf(c, g),
    order: g.journey && g.order,
    canJoin: g !== shown && areTogether(c, g, shown) && !whyNoJoin(c, shown, g),
  };
}
