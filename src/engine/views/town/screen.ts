import type { Campaign } from '../../../rules/campaign';
import { coinText, purseText } from '../../../rules/gear/coins';
import { travellers } from '../../../rules/party/members';
import type { Place } from '../../../rules/travel/map-schema';
import { destinationOf, placeHere } from '../../../rules/travel/whereabouts';
import { counted } from '../../../rules/words';
import { present, type Option } from '../parts';
import { mapView, type MapView } from './map';
import { leftView, upkeepView } from './place';
import { shopView, type ShopView } from './shop';
import { findViews, orderView, type FindView } from './supply';

export interface TownView {
  /** Where the party stands. */
  at: string | null;
  /** That place, or else the one that it is making for. */
  nearest: string;
  purse: { held: Campaign['purse']; text: string };
  payers: Option[];
  map: MapView;
  /** Null where nothing can be bought or sold. */
  shop: ShopView | null;
  finds: FindView[];
  /** Each place where the party has something to come back to. */
  business: { id: string; name: string; lines: string[] }[];
}

function businessAt(c: Campaign, place: Place): string[] {
  const { orders, loans, owedCp } = c.towns;
  const { summary } = leftView(c, place);
  const upkeep = upkeepView(c, place);
  const lent = loans.filter((loan) => loan.place === place.id).length;
  const owed = owedCp[place.id];
  const due = orders.filter((order) => order.place === place.id).map((order) => orderView(c, order));
  return present([
    summary !== '' && `Left there: ${summary}`,
    upkeep && `Board and wages: ${upkeep.text}`,
    ...due.map(({ status, text }) => `${status.text}: ${text}`),
    lent > 0 && `${counted(lent, 'loan')} to return`,
    owed !== undefined && `${coinText(owed)} owed`,
  ]);
}

export function payersOf(c: Campaign): Option[] {
  const members = travellers(c);
  return present([
    { value: 'purse', label: `The purse (${purseText(c.purse)})` },
    members.length > 1 && { value: 'split', label: `Split ${members.length} ways` },
    ...members.map(({ id, name, coins }) => ({ value: id, label: `${name} (${purseText(coins)})` })),
  ]);
}

export function townView(c: Campaign): TownView {
  const here = placeHere(c);
  return {
    at: c.at,
    nearest: c.at ?? (c.journey ? destinationOf(c.journey) : ''),
    purse: { held: c.purse, text: purseText(c.purse) },
    payers: payersOf(c),
    map: mapView(c),
    shop: here ? shopView(c, here) : null,
    finds: findViews(c, here),
    business: c.places
      .map((place) => ({ id: place.id, name: place.name, lines: businessAt(c, place) }))
      .filter(({ lines }) => lines.length),
  };
}
