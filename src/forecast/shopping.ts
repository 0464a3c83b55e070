import { rooms } from '../rules/animals/loads';
import { scratchCopy, type Campaign } from '../rules/state/campaign';
import { CRUMB, wareFor } from '../rules/gear/items';
import type { Use } from '../rules/state/gear';
import { countHeld } from '../rules/gear/stock';
import { bandOf } from '../rules/party/bands';
import { sum } from '../rules/basics/sums';
import { dealOf, handOverDeals, offersAt, type Deal, type Line } from '../rules/towns/basket';
import { wareKey } from '../rules/towns/counter';
import { linesFor } from '../rules/towns/restock';
import type { Place } from '../rules/state/map';
import { placeHere } from '../rules/map/whereabouts';
import { refuse } from '../rules/basics/refusal';
import { carriersOnTrip } from '../rules/party/roster';
import { sameGroup, type Group } from '../rules/state/group';

/** The shop where the party stands; failing that, one that charges list prices. */
export function shopFor(c: Campaign, g: Group): Place {
  const here = placeHere(c, g) ?? c.places[0] ?? refuse('The party is nowhere on the map.');
  return here.shop && here.id === g.at ? here : { ...here, shop: true, pricePercent: 100 };
}

export interface Purchase {
  /** A copy of the campaign with the goods stowed as the shop would stow them. Nothing is paid. */
  after: Campaign;
  deals: Deal[];
  cp: number;
}

export function buy(c: Campaign, g: Group, lines: readonly Line[]): Purchase {
  const offers = offersAt(c, g, shopFor(c, g));
  const deals = lines.map((line) => dealOf(offers, line));
  const after = scratchCopy(c);
  handOverDeals(after, sameGroup(after, g), deals, true);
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
export function saddleLines(c: Campaign, g: Group, saddles: number): Line[] {
  const saddle = wareFor(c, 'saddle');
  const count = saddles - countHeld(c, bandOf(c, g).holders, 'saddle');
  return saddle && count > 0 ? [{ offer: wareKey(saddle), count }] : [];
}

/** A party that rides axebeaks and has no sled would buy another bird sooner than a team. */
export function beastOfBurden(c: Campaign, g: Group): 'dog' | 'axebeak' {
  const kinds = carriersOnTrip(c, g).map((one) => one.kind);
  return kinds.includes('axebeak') && !kinds.includes('dogsled') ? 'axebeak' : 'dog';
}

/** By how much the loads pass what can be moved at full speed. */
export function poundsOver(c: Campaign, g: Group): number {
  return sum(rooms(c, g), (room) => (room.pounds < -CRUMB ? -room.pounds : 0));
}
