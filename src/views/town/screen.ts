import type { Campaign } from '../../rules/state/campaign';
import { coinText, purseText } from '../../rules/state/coins';
import { travellers } from '../../rules/party/members';
import type { Place } from '../../rules/state/map';
import { destinationOf, placeHere } from '../../rules/map/whereabouts';
import { counted } from '../../rules/basics/words';
import { present, type Option } from '../parts';
import { mapView, type MapView } from './map';
import { leftView, upkeepView } from './place';
import { shopView, type ShopView } from './shop';
import { findViews, orderView, type FindView } from './supply';
import type { Group } from '../../rules/state/group';

export interface TownView {
  /** Where the party stands. */
  at: string | null;
  /** That place, or else the one that it is making for. */
  nearest: string;
  purse: { held: Group['purse']; text: string };
  payers: Option[];
  map: MapView;
  /** Null where nothing can be bought or sold. */
  shop: ShopView | null;
  finds: FindView[];
  /** Each place where the party has something to come back to. */
  business: { id: string; name: string; lines: string[] }[];
}

function businessAt(c: Campaign, g: Group, place: Place): string[] {
  const { orders, loans, owedCp } = c.towns;
  const { summary } = leftView(c, place);
  const upkeep = upkeepView(c, g, place);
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

export function payersOf(c: Campaign, g: Group): Option[] {
  const members = travellers(c, g);
  return present([
    { value: 'purse', label: `The purse (${purseText(g.purse)})` },
    members.length > 1 && { value: 'split', label: `Split ${members.length} ways` },
    ...members.map(({ id, name, coins }) => ({ value: id, label: `${name} (${purseText(coins)})` })),
  ]);
}

export function townView(c: Campaign, g: Group): TownView {
  const here = placeHere(c, g);
  return {
    at: g.at,
    nearest: g.at ?? (g.journey ? destinationOf(g.journey) : ''),
    purse: { held: g.purse, text: purseText(g.purse) },
    payers: payersOf(c, g),
    map: mapView(c, g),
    shop: here ? shopView(c, g, here) : null,
    finds: findViews(c, g, here),
    business: c.places
      .map((place) => ({ id: place.id, name: place.name, lines: businessAt(c, g, place) }))
      .filter(({ lines }) => lines.length),
  };
}
