import type { Campaign } from '../../rules/state/campaign';
import { purseText } from '../../rules/state/coins';
import { travellers } from '../../rules/party/members';
import { destinationOf, placeHere } from '../../rules/map/whereabouts';
import { capitalised } from '../../rules/basics/words';
import { present, type Option } from '../parts';
import { hiresOf, type HireView } from '../hirelings';
import { shopView, type ShopView } from './shop';
import { findViews, type FindView } from './supply';
import type { Group } from '../../rules/state/group';

export interface TownView {
  /** Where the party stands. */
  at: string | null;
  /** That place, or else the one that it is making for. */
  nearest: string;
  purse: { held: Group['purse']; text: string };
  payers: Option[];
  places: Option[];
  /** Null where nothing can be bought or sold. */
  shop: ShopView | null;
  finds: FindView[];
  hires: HireView[];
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
    places: c.places.map(({ id, name }) => ({ value: id, label: capitalised(name) })),
    shop: here ? shopView(c, g, here) : null,
    finds: findViews(c, g, here),
    hires: hiresOf(c, g),
  };
}
