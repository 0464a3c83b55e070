import type { Campaign } from '../campaign';
import { amountOf, boonFor } from '../party/boons';
import { ableMembers } from '../party/members';
import type { Member } from '../party/schema';
import { HOUR } from '../time/calendar';
import { LONG_REST } from './schema';

const USUAL_WATCH = 2 * HOUR;

/** The most that a member can stand watch and still have their rest. */
export function watchAllowance(c: Campaign, member: Member): number {
  const boon = boonFor(c, member, 'shorter-rest');
  return Math.max(USUAL_WATCH, boon ? LONG_REST - amountOf(boon, 'shorter-rest') * HOUR : 0);
}

/** Four watches where there are enough to stand them: first those who need less sleep, and last the most exhausted. */
function usualRota(c: Campaign): string[] {
  const fittest = ableMembers(c).sort(
    (a, b) => watchAllowance(c, b) - watchAllowance(c, a) || a.exhaustion.length - b.exhaustion.length,
  );
  const turns = fittest.flatMap((member) =>
    Array<string>(Math.floor(watchAllowance(c, member) / USUAL_WATCH)).fill(member.id),
  );
  return turns.slice(0, LONG_REST / USUAL_WATCH);
}

export function plannedRota(c: Campaign): (string | null)[] {
  const rota = c.rota ?? usualRota(c);
  return rota.length ? rota : [null];
}

export interface Watch {
  /** Null if nobody is named, or whoever is named cannot stand it. */
  member: Member | null;
  /** Minutes into the rest. */
  from: number;
  to: number;
}

export function watches(c: Campaign): Watch[] {
  const rota = c.rest?.rota ?? plannedRota(c);
  const able = ableMembers(c);
  const boundary = (index: number): number => Math.round((index * LONG_REST) / rota.length);
  return rota.map((id, index) => ({
    member: able.find((member) => member.id === id) ?? null,
    from: boundary(index),
    to: boundary(index + 1),
  }));
}

export function watchNow(c: Campaign): Watch | undefined {
  return watches(c).find((watch) => watch.to > (c.rest?.minutes ?? 0));
}

export function watcherNow(c: Campaign): Member | null {
  return watchNow(c)?.member ?? null;
}

/** Those whose watches add up to more than they can spare, with the minutes. */
export function overlongWatches(c: Campaign): [Member, number][] {
  const totals = new Map<Member, number>();
  for (const { member, from, to } of watches(c))
    if (member) totals.set(member, (totals.get(member) ?? 0) + to - from);
  return [...totals].filter(([member, minutes]) => minutes > watchAllowance(c, member));
}
