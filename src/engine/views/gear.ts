import type { Campaign } from '../../rules/campaign';
import { purseText } from '../../rules/gear/coins';
import { soldByThePound } from '../../rules/gear/items';
import { burdenOf } from '../../rules/gear/load';
import type { Coins, Item } from '../../rules/gear/schema';
import { stockOf } from '../../rules/gear/stock';
import { number, pounds } from '../../rules/words';
import { loadWhy } from './members';
import type { Option, Tone, Why } from './parts';
import { foodStore, woodStore, type Store } from './stores';

export interface ItemView extends Item {
  countText: string;
  weight: string;
}

export interface HolderView {
  id: string;
  name: string;
  note: string;
  load: { text: string; share: number; tone: Tone; why: Why } | null;
  coins: { held: Coins; text: string } | null;
  items: ItemView[];
}

export interface GearView {
  holders: HolderView[];
  /** Everywhere that an item can be put. */
  destinations: Option[];
  purse: { held: Coins; text: string };
  stores: Store[];
}

export function itemViews(c: Campaign, holder: string): ItemView[] {
  return stockOf(c, holder).items.map((item) => ({
    ...item,
    countText: soldByThePound(item) || item.count === 1 ? '' : `× ${number(item.count, 2)}`,
    weight: pounds(item.count * item.pounds),
  }));
}

export function gearView(c: Campaign): GearView {
  const members = c.members.map((member): HolderView => {
    const { pounds: carried, capacity, over, feetLost } = burdenOf(c, member);
    return {
      id: member.id,
      name: member.name,
      note: member.away ? 'left out of the trip' : over ? 'overloaded' : '',
      load: {
        text: `${number(carried)} of ${pounds(capacity)}`,
        share: carried / capacity,
        tone: over ? 'bad' : feetLost ? 'warn' : 'good',
        why: loadWhy(c, member),
      },
      coins: { held: member.coins, text: purseText(member.coins) },
      items: itemViews(c, member.id),
    };
  });
  const caches = c.places.map(({ id, name }): HolderView => ({
    id,
    name: `Cache at ${name}`,
    note: id === c.at ? 'here' : 'elsewhere',
    load: null,
    coins: null,
    items: itemViews(c, id),
  }));
  return {
    holders: [...members, ...caches.filter((cache) => cache.items.length)],
    destinations: [
      ...members,
      ...caches.toSorted((a, b) => Number(b.id === c.at) - Number(a.id === c.at)),
    ].map(({ id, name }) => ({ value: id, label: name })),
    purse: { held: c.purse, text: purseText(c.purse) },
    stores: [foodStore(c, null), woodStore(c, null)],
  };
}
