import type { Campaign } from '../state/campaign';
import { amountOf, boonFor } from '../party/boons';
import { ableMembers, isAble } from '../party/members';
import type { Member } from '../state/party';
import { HOUR } from '../basics/calendar';
import { lengthOfRest, LONG_REST } from '../state/rest';
import type { Group } from '../state/group';

const USUAL_WATCH = 2 * HOUR;
const WATCHES = LONG_REST / USUAL_WATCH;

/** The most that a member can stand watch and still have their rest. */
function watchAllowance(c: Campaign, member: Member): number {
  const boon = boonFor(c, member, 'shorter-rest');
  return Math.max(USUAL_WATCH, boon ? LONG_REST - amountOf(boon, 'shorter-rest') * HOUR : 0);
}

/** Four watches where there are enough to stand them: first those who need less sleep, and last the most exhausted. */
function usualRota(c: Campaign, g: Group): string[] {
  // A minute more to spare outweighs any exhaustion.
  const fitness = (member: Member): number => watchAllowance(c, member) * HOUR - member.exhaustion.length;
  const rota: string[] = [];
  for (const member of ableMembers(c, g).sort((a, b) => fitness(b) - fitness(a)))
    for (let left = watchAllowance(c, member); left >= USUAL_WATCH; left -= USUAL_WATCH) rota.push(member.id);
  return rota.slice(0, WATCHES);
}

export function plannedRota(c: Campaign, g: Group): (string | null)[] {
  const rota = g.rota ?? usualRota(c, g);
  return rota.length ? rota : [null];
}

export interface Watch {
  /** Null if nobody is named, or whoever is named cannot stand it. */
  member: Member | null;
  /** Minutes into the rest. */
  from: number;
  to: number;
}

/** The last watch stands any hours that interruptions have added. */
function watchEnd(g: Group, rota: readonly unknown[], index: number): number {
  return index === rota.length - 1
    ? lengthOfRest(g.rest)
    : Math.round(((index + 1) * LONG_REST) / rota.length);
}

function watchOf(c: Campaign, g: Group, rota: readonly (string | null)[], index: number): Watch {
  const member = c.members.find(({ id }) => id === rota[index]);
  return {
    member: member && isAble(c, member) ? member : null,
    from: watchEnd(g, rota, index - 1),
    to: watchEnd(g, rota, index),
  };
}

export function watches(c: Campaign, g: Group): Watch[] {
  const rota = g.rest?.rota ?? plannedRota(c, g);
  return rota.map((_, index) => watchOf(c, g, rota, index));
}

export function watchNow(c: Campaign, g: Group): Watch | undefined {
  const rota = g.rest?.rota ?? plannedRota(c, g);
  const index = rota.findIndex((_, i) => watchEnd(g, rota, i) > (g.rest?.minutes ?? 0));
  return index < 0 ? undefined : watchOf(c, g, rota, index);
}

/** Minutes into the rest at which a watch is next left unkept, or is kept again. */
export function keptAlikeUntil(c: Campaign, g: Group): number {
  const ahead = watches(c, g).filter(({ to }) => to > (g.rest?.minutes ?? 0));
  const isKept = (watch?: Watch): boolean => watch?.member?.group === g.id;
  return ahead.find((watch) => isKept(watch) !== isKept(ahead[0]))?.from ?? lengthOfRest(g.rest);
}

export function watcherNow(c: Campaign, g: Group): Member | null {
  return watchNow(c, g)?.member ?? null;
}

/** Those whose watches add up to more than they can spare, with the minutes. */
export function overlongWatches(c: Campaign, g: Group): [Member, number][] {
  const totals = new Map<Member, number>();
  for (const { member, from, to } of watches(c, g))
    if (member) totals.set(member, (totals.get(member) ?? 0) + Math.min(to, LONG_REST) - from);
  return [...totals].filter(([member, minutes]) => minutes > watchAllowance(c, member));
}
