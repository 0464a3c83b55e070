import { plays2024 } from '../state/house/models';
import type { Campaign } from '../state/campaign';
import { faceTheNight } from '../cold/night';
import { travellers } from '../party/members';
import type { Member } from '../state/party';
import { DAY, HOUR } from '../basics/calendar';
import { sleepLeft, SHORT_REST, type Gains, type Rest, type RestReport } from '../state/rest';
import { shortRestGains, type HitDiceToSpend } from './short';
import { endRest, noGains, endRests } from './tally';
import { healOvernight } from '../animals/health';
import { endTheDaysMarch } from '../travel/forced-march';
import type { Table } from '../state/table';
import { type Group, partyWord } from '../state/group';
import { say } from '../basics/sentences';

/** A rest given up after this long was still a night's sleep, and ends the day's march. */
const NIGHTS_SLEEP = 6 * HOUR;

/** Whether this long rest begins within 16 hours of the last, or in 2014 would be the second to end within 24. */
export function isTooSoon(c: Campaign, { rest, lastLongRestEnd }: Group): boolean {
  if (lastLongRestEnd === null) return false;
  return plays2024(c)
    ? (rest?.from ?? c.now) - lastLongRestEnd < 16 * HOUR
    : c.now + sleepLeft(rest) - lastLongRestEnd < DAY;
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
  g.camp.countsAs = null;
  g.camp.rulings = {};
  g.camp.workedMinutes = 0;
  g.camp.foraged = false;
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
    text: say`The ${partyWord(c, g)} gives up its rest after ${{ minutes: rest.minutes }}${short ? ', and counts it as a short one' : ''}.`,
  });
  endRests(c, g, table, (group, night) => {
    const gainsOf = short
      ? shortRestGains(c, group, table, night, spending)
      : new Map(travellers(c, group).map((member) => [member, noGains(c, night, member)]));
    wake(c, group, table, night, short ? 'short' : 'given-up', gainsOf);
  });
}
