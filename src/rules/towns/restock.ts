import { type Campaign, copyWithGroup } from '../state/campaign';
import { whole } from '../basics/fields';
import { CRUMB, wareFor } from '../gear/items';
import { demandOfDays, PROVISIONS } from '../camp/provisions';
import { USES, type Ware } from '../state/gear';
import { best } from '../basics/sums';
import type { Place } from '../state/map';
import { pounds } from '../basics/words';
import { dealOf, handOverDeals, offersAt, type Line } from './basket';
import { isSoldInSacks, wareKey } from './counter';
import { refillsForSale } from './refills';
import { standingAt } from './ties';
import { orRefusal, Refusal } from '../basics/refusal';
import type { Group } from '../state/group';

export const RestockDays = whole(1, 365);

/** The lines that buy at least so many pounds of a ware. Of sacks, the least food that will do, in the fewest. */
export function linesFor(c: Campaign, ware: Ware, wanted: number): Line[] {
  const enough = (lb: number, each: number): number => Math.max(0, Math.ceil(lb / each - CRUMB / each));
  if (!isSoldInSacks(ware))
    return [{ offer: wareKey(ware), count: enough(wanted, ware.pounds) }].filter((line) => line.count);
  const [small = 1, large = 1] = Object.values(c.house.towns.sackPounds).sort((a, b) => a - b);
  const most = enough(wanted, large);
  // As many large sacks as a small one has pounds weigh the same as a whole number of small ones.
  const mixes = Array.from({ length: Math.min(most, small) + 1 }, (_, fewer) => ({
    large: most - fewer,
    small: enough(wanted - (most - fewer) * large, small),
  }));
  const mix = best(mixes, (one) => -(one.large * large + one.small * small));
  return [
    { offer: wareKey(ware, large), count: mix?.large ?? 0 },
    { offer: wareKey(ware, small), count: mix?.small ?? 0 },
  ].filter((line) => line.count);
}

/** The offers that restocking decides. Anything else in the basket, fresh food included, is the DM's own choice. */
function stapleKeys(c: Campaign, g: Group, place: Place): string[] {
  const sacks = Object.values(c.house.towns.sackPounds);
  return [
    ...PROVISIONS.flatMap(({ use }) => wareFor(c, use) ?? []).flatMap((ware) =>
      sacks.map((lb) => wareKey(ware, lb)),
    ),
    ...refillsForSale(c, g, place).map((offer) => offer.key),
  ];
}

/**
 * The basket with its staples replaced by what the party would lack for so many days once the rest of it was
 * bought, and the working in words. Prices already haggled and carriers already chosen are kept.
 */
export function restock(
  c: Campaign,
  g: Group,
  basket: readonly Line[],
  days: number,
): { lines: Line[]; notes: string[] } {
  const place = standingAt(c, g);
  const offers = offersAt(c, g, place);
  const staples = stapleKeys(c, g, place);
  const kept = basket.filter((line) => !staples.includes(line.offer));
  const deals = kept.flatMap((line) => {
    const deal = orRefusal(() => dealOf(offers, line));
    return deal instanceof Refusal ? [] : deal;
  });
  const [after, afterGroup] = copyWithGroup(c, g);
  handOverDeals(after, afterGroup, deals, false);

  const refills = refillsForSale(after, afterGroup, place);
  const lacking: Line[] = refills.map(({ key, most = 0 }) => ({ offer: key, count: most }));
  const demand = demandOfDays(after, afterGroup, days);
  const notes = PROVISIONS.flatMap((provision) => {
    const { name, use } = provision;
    const { needed, held } = provision.reckon(after, afterGroup, demand);
    if (!needed) return [];
    const ware = wareFor(c, use);
    if (!ware?.pounds) return `${name}: nothing in the catalogue counts as ${USES[use].toLowerCase()}.`;
    lacking.push(...linesFor(c, ware, needed - held));
    return `${name}: ${pounds(needed)} needed, ${pounds(held)} held.`;
  });
  notes.push(...refills.map(({ name, most }) => `${name}: ${most} to fill it.`));
  const asBefore = (line: Line): Line => ({ ...basket.find(({ offer }) => offer === line.offer), ...line });
  return { lines: [...kept, ...lacking.map(asBefore)], notes };
}
