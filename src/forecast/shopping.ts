import { rooms } from '../rules/animals/loads';
import { carriersOnTrip } from '../rules/animals/stable';
import { scratchCopy, type Campaign } from '../rules/campaign';
import { refuse } from '../rules/command';
import { CRUMB, wareFor } from '../rules/gear/items';
import type { Use } from '../rules/gear/schema';
import { countHeld } from '../rules/gear/stock';
import { mainBand } from '../rules/party/bands';
import { sum } from '../rules/sums';
import { dealOf, handOverDeals, offersAt, type Deal, type Line } from '../rules/towns/basket';
import { wareKey } from '../rules/towns/counter';
import { linesFor } from '../rules/towns/restock';
import type { Place } from '../rules/travel/map-schema';
import { placeHere } from '../rules/travel/whereabouts';

/** The shop where the party stands; failing that, one that charges list prices. */
export function shopFor(c: Campaign): Place {
  const here = placeHere(c) ?? c.places[0] ?? refuse('The party is nowhere on the map.');
  return here.shop && here.id === c.at ? here : { ...here, shop: true, pricePercent: 100 };
}

export interface Purchase {
  /** A copy of the campaign with the goods stowed as the shop would stow them. Nothing is paid. */
  after: Campaign;
  deals: Deal[];
  cp: number;
}

export function buy(c: Campaign, lines: readonly Line[]): Purchase {
  const offers = offersAt(c, shopFor(c));
  const deals = lines.map((line) => dealOf(offers, line));
  const after = scratchCopy(c);
  handOverDeals(after, deals, true);
  return { after, deals, cp: sum(deals, (deal) => deal.cp) };
}

/** In whole rations and real sacks. */
export function supplyLines(c: Campaign, use: Use | null, lb: number): Line[] {
  const ware = use && wareFor(c, use);
  return ware?.pounds ? linesFor(c, ware, lb) : [];
}

export function axebeakLines(count: number): Line[] {
  return count ? [{ offer: 'axebeak:2', count }] : [];
}

/** What the party lacks of so many saddles. */
export function saddleLines(c: Campaign, saddles: number): Line[] {
  const saddle = wareFor(c, 'saddle');
  const count = saddles - countHeld(c, mainBand(c).holders, 'saddle');
  return saddle && count > 0 ? [{ offer: wareKey(saddle), count }] : [];
}

/** A party that rides axebeaks and has no sled would buy another bird sooner than a team. */
export function beastOfBurden(c: Campaign): 'dog' | 'axebeak' {
  const kinds = carriersOnTrip(c).map((one) => one.kind);
  return kinds.includes('axebeak') && !kinds.includes('dogsled') ? 'axebeak' : 'dog';
}

/** By how much the loads pass what can be moved at full speed. */
export function poundsOver(c: Campaign): number {
  return sum(rooms(c), (room) => (room.pounds < -CRUMB ? -room.pounds : 0));
}
