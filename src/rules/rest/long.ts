import { makeCamp } from '../camp/pitch';
import type { Campaign } from '../campaign';
import { faceTheNight } from '../cold/night';
import type { Table } from '../dice/table';
import { bands } from '../party/bands';
import { bandBoons } from '../party/boons';
import { travellers } from '../party/members';
import type { Member } from '../party/schema';
import { DAY, HOUR } from '../time/calendar';
import { passTime } from '../time/pass-time';
import { inTown } from '../travel/whereabouts';
import { duration, names } from '../words';
import { fireText } from './report';
import { LONG_REST, SHORT_REST, type Gains, type Rest, type RestReport } from './schema';
import { shortRestGains, type HitDiceToSpend } from './short';
import { beginRest, endRest, noGains } from './tally';
import { healOvernight } from '../animals/health';
import { endTheDaysMarch } from '../travel/forced-march';
import { longRestGains } from './long-gains';

/** A rest given up after this long was still a night's sleep, and ends the day's march. */
const NIGHTS_SLEEP = 6 * HOUR;

/** Whether a long rest begun now would be the second to end within 24 hours. */
export function isTooSoon(c: Campaign): boolean {
  return c.lastLongRestEnd !== null && c.now + LONG_REST - (c.rest?.minutes ?? 0) - c.lastLongRestEnd < DAY;
}

/** The night's cold lands after the healing, however the rest ended. */
function wake(
  c: Campaign,
  table: Table,
  rest: Rest,
  kind: RestReport['kind'],
  gainsOf: Map<Member, Gains>,
): void {
  const damage = faceTheNight(c, table, rest);
  for (const [member, gains] of gainsOf) gains.coldDamage = damage.get(member) ?? null;
  if (rest.minutes >= NIGHTS_SLEEP) {
    endTheDaysMarch(c);
    healOvernight(c);
  }
  Object.assign(c.camp, { countsAs: null, rulings: {}, workedMinutes: 0, foraged: false });
  endRest(c, rest, kind, [...gainsOf.values()]);
}

function turnIn(c: Campaign, table: Table): Rest {
  makeCamp(c, table);
  const details = !table.tell || inTown(c) ? [] : bands(c).flatMap((band) => bandBoons(c, band, 'shelter'));
  table.tell?.({
    kind: 'rest',
    rule: 'rest.long',
    text: `The party turns in for a long rest${details.length ? `, sheltered by ${names(details)}` : ''}.`,
  });
  return beginRest(c, 'long');
}

/** Starts a long rest or goes on with one, for `minutes` or to its end. It is left interrupted if the clock stops first. */
export function sleep(c: Campaign, table: Table, minutes = LONG_REST): void {
  const rest = c.rest ?? turnIn(c, table);
  passTime(c, table, Math.min(minutes, LONG_REST - rest.minutes), 'long-rest');
  if (rest.minutes < LONG_REST) return;

  c.lastLongRestEnd = c.now;
  table.tell?.({
    kind: 'rest',
    rule: 'rest.long',
    text: `The long rest is over. ${fireText(rest.fire)}`.trim(),
    details: ['Class features come back too.'],
  });
  wake(c, table, rest, 'long', longRestGains(c, table, rest));
}

export function couldCountAsShort(c: Campaign): boolean {
  return (c.rest?.minutes ?? 0) >= SHORT_REST;
}

/** Ends an interrupted rest, if there is one. With `spending`, it counts as a short rest where it lasted long enough. */
export function giveUpRest(c: Campaign, table: Table, spending: HitDiceToSpend | null): void {
  const { rest } = c;
  if (!rest) return;
  const short = spending !== null && couldCountAsShort(c);
  table.tell?.({
    kind: 'rest',
    rule: 'rest.long',
    text: `The party gives up its rest after ${duration(rest.minutes)}${short ? ', and counts it as a short one' : ''}.`,
  });
  const gainsOf = short
    ? shortRestGains(c, table, rest, spending)
    : new Map(travellers(c).map((member) => [member, noGains(rest, member)]));
  wake(c, table, rest, short ? 'short' : 'given-up', gainsOf);
}
