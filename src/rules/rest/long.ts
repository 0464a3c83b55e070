import type { Campaign } from '../state/campaign';
import { faceTheNight } from '../cold/night';
import { travellers } from '../party/members';
import type { Member } from '../state/party';
import { DAY, HOUR } from '../basics/calendar';
import { LONG_REST, SHORT_REST, type Gains, type Rest, type RestReport } from '../state/rest';
import { shortRestGains, type HitDiceToSpend } from './short';
import { endRest, noGains, endRests } from './tally';
import { healOvernight } from '../animals/health';
import { endTheDaysMarch } from '../travel/forced-march';
import type { Table } from '../state/table';
import type { Group } from '../state/group';
import { say } from '../basics/sentences';

/** A rest given up after this long was still a night's sleep, and ends the day's march. */
const NIGHTS_SLEEP = 6 * HOUR;

/** Whether a long rest begun now would be the second to end within 24 hours. */
export function isTooSoon(c: Campaign, g: Group): boolean {
  return g.lastLongRestEnd !== null && c.now + LONG_REST - (g.rest?.minutes ?? 0) - g.lastLongRestEnd < DAY;
}

/** The night's cold lands after the healing, however the rest ended. */
export function wake(
  c: Campaign,
  g: Group,
  table: Table,
  rest: Rest,
  kind: RestReport['kind'],
  gainsOf: Map<Member, Gains>,
): void {
  const damage = faceTheNight(c, g, table, rest);
  for (const [member, gains] of gainsOf) gains.coldDamage = damage.get(member) ?? null;
  if (rest.minutes >= NIGHTS_SLEEP) {
    endTheDaysMarch(c, g);
    healOvernight(c, g);
  }
  Object.assign(g.camp, { countsAs: null, rulings: {}, workedMinutes: 0, foraged: false });
  endRest(c, g, rest, kind, [...gainsOf.values()]);
}

export function couldCountAsShort(g: Group): boolean {
  return (g.rest?.minutes ?? 0) >= SHORT_REST;
}

/** Ends an interrupted rest, if there is one. With `spending`, it counts as a short rest where it lasted long enough. */
export function giveUpRest(c: Campaign, g: Group, table: Table, spending: HitDiceToSpend | null): void {
  const { rest } = g;
  if (!rest) return;
  const short = spending !== null && couldCountAsShort(g);
  table.tell?.({
    kind: 'rest',
    rule: 'rest.long',
    to: 'all',
    text: say`The party gives up its rest after ${{ minutes: rest.minutes }}${short ? ', and counts it as a short one' : ''}.`,
  });
  endRests(c, g, table, (group, night) => {
    const gainsOf = short
      ? shortRestGains(c, group, table, night, spending)
      : new Map(travellers(c, group).map((member) => [member, noGains(night, member)]));
    wake(c, group, table, night, short ? 'short' : 'given-up', gainsOf);
  });
}
