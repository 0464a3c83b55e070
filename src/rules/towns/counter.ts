import type { Campaign } from '../state/campaign';
import { addItem, holderName, itemById, removeItem, toldByWeight } from '../gear/items';
import { isStore, type Item, type Ware } from '../state/gear';
import type { Place } from '../state/map';
import { number, pounds } from '../basics/words';
import { itemsAtHand, takeOn } from './goods';
import { localPrice, type Offer } from './offer';
import { buyerText, findOf } from './wealth';
import type { Group } from '../state/group';
import { say, wareWords } from '../basics/sentences';
import { wareName } from '../basics/amounts';

export function isSoldInSacks(ware: Ware): boolean {
  return ware.countsAs.includes('dog-food') && ware.pounds === 1;
}

export function wareKey(ware: Ware, count = 1): string {
  return isSoldInSacks(ware) ? `sack:${count}:${ware.name}` : `ware:${ware.name}`;
}

function wareOffer(place: Place, ware: Ware, each: number): Offer {
  const sack = isSoldInSacks(ware);
  const words = sack ? say`${ware}, ${{ pounds: each }} sack` : wareWords(ware);
  return {
    key: wareKey(ware, each),
    shelf: isStore(ware.countsAs) ? 'supplies' : 'gear',
    name: words.text,
    words,
    note: pounds(ware.pounds * each),
    priceCp: localPrice(place, ware.priceCp * each),
    cargoPounds: ware.pounds * each,
    close: (c, g, count, holder) =>
      holder === null ? takeOn(c, g, ware, count * each) : addItem(c, holder, ware, count * each),
  };
}

export function goodsForSale(c: Campaign, place: Place): Offer[] {
  const sacks = Object.values(c.house.towns.sackPounds);
  return c.house.catalogue.flatMap((ware) =>
    (isSoldInSacks(ware) ? sacks : [1]).map((each) => wareOffer(place, ware, each)),
  );
}

export function resalePrice(c: Campaign, place: Place, listCp: number): number {
  return (localPrice(place, listCp) * c.house.towns.sellPercent) / 100;
}

/** Null where nobody buys it. A find's worth is its own, whatever the place charges for goods. */
export function itemFetches(c: Campaign, place: Place, item: Item): number | null {
  const found = findOf(c, item);
  if (found?.buyer?.place === place.id) return item.priceCp;
  if (!place.shop) return null;
  if (!found) return resalePrice(c, place, item.priceCp);
  return found.buyer ? (item.priceCp * c.house.towns.sellPercent) / 100 : item.priceCp;
}

export function saleKey({ id }: { id: string }): string {
  return `sell:${id}`;
}

export function goodsToSell(c: Campaign, g: Group, place: Place): Offer[] {
  return itemsAtHand(c, g).flatMap((item): Offer | [] => {
    const priceCp = itemFetches(c, place, item);
    if (priceCp === null) return [];
    const buyer = findOf(c, item)?.buyer;
    const better = buyer && buyer.place !== place.id ? ` ${buyerText(c, buyer)} pays more.` : '';
    return {
      key: saleKey(item),
      shelf: 'sell',
      name: wareName(item),
      words: wareWords(item),
      note: `${holderName(c, item.holder)} has ${toldByWeight(item, item.count) ? pounds(item.count * item.pounds) : number(item.count, 2)}.${better}`,
      priceCp,
      most: item.count,
      close: (after, _, count) => void removeItem(after, itemById(after, item.id), count),
    };
  });
}
