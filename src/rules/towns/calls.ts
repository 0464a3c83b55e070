import type { Campaign } from '../campaign';
import { DAY, dayOf } from '../time/calendar';
import type { Supplier } from './schema';

export function callTimeOn(c: Campaign, day: number): number {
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
  const start = callFrom(c, supplier, c.now + 1 - supplier.staysDays * DAY);
  return start <= c.now ? start : null;
}

export function deliveryOf(c: Campaign, supplier: Supplier): number {
  return callFrom(c, supplier, callTimeOn(c, dayOf(c.now) + supplier.leadDays));
}
