import type { Campaign } from '../state/campaign';
import { DAY, dayOf } from '../basics/calendar';
import type { Supplier } from '../state/towns';
import type { Group } from '../state/group';

function callTimeOn(c: Campaign, day: number): number {
  return day * DAY + c.house.towns.callTime;
}

/** The start of the first call at or after a moment. Calls are reckoned, not stored, so setting the clock cannot upset them. */
export function callFrom(c: Campaign, { firstDay, everyDays }: Supplier, moment: number): number {
  const calls = Math.max(0, Math.ceil((moment - callTimeOn(c, firstDay)) / (everyDays * DAY)));
  return callTimeOn(c, firstDay + calls * everyDays);
}

export function nextCall(c: Campaign, supplier: Supplier): number {
  return callFrom(c, supplier, c.now + 1);
}

/** When the call under way began; null between calls. */
export function presentCall(c: Campaign, supplier: Supplier): number | null {
  const earliest = c.now + 1 - supplier.staysDays * DAY;
  const starts = [callFrom(c, supplier, earliest), callTimeOn(c, supplier.calledOn ?? Infinity)];
  return starts.find((start) => start >= earliest && start <= c.now) ?? null;
}

/** An edit leaves the call under way as it is, and the next one too unless that is what is moved. */
export function rescheduled(
  c: Campaign,
  old: Supplier | null,
  inDays: number | null,
): Pick<Supplier, 'firstDay' | 'calledOn'> {
  const since = old && presentCall(c, old);
  const firstDay = old && inDays === null ? dayOf(nextCall(c, old)) : dayOf(c.now) + (inDays ?? 0);
  return { firstDay, calledOn: since === null ? null : dayOf(since) };
}

/** Wages are paid at meal time, so a day's work is one that has drawn its wage. */
export function craftedBy(c: Campaign, g: Group, days: number): number {
  const lastWage = (g.lastMealDay + days) * DAY + c.house.mealTime;
  return callTimeOn(c, Math.ceil((lastWage - c.house.towns.callTime) / DAY));
}

export function deliveryOf(c: Campaign, supplier: Supplier): number {
  return callFrom(c, supplier, callTimeOn(c, dayOf(c.now) + supplier.leadDays));
}
