import type { Campaign } from '../rules/state/campaign';
import { purseText } from '../rules/state/coins';
import { soldByThePound, toldByWeight } from '../rules/gear/items';
import { lenderOf, ownerName, ownerOf, usualOwner, type Owner } from '../rules/gear/owners';
import { distanceOf } from '../rules/gear/reach';
import { burdenOf } from '../rules/gear/load';
import type { Coins, Item } from '../rules/state/gear';
import { stockOf } from '../rules/gear/stock';
import { cacheName, number, pounds } from '../rules/basics/words';
import { loadWhy } from './members';
import { optionsOf, type Option } from './parts';
import { allStores, type Store } from './stores';
import { carrierOf } from '../rules/animals/carriers';
import { placeById } from '../rules/map/whereabouts';
import { carriersOnTrip, isMount, belongingTo } from '../rules/party/roster';
import type { Group } from '../rules/state/group';
import { wareName, measured } from '../rules/basics/amounts';
import { loadGauge, type Gauge } from './carrier-state';

export interface ItemView extends Item {
  /** Its name in the DM's units. */
  title: string;
  /** Its count is its weight. */
  byWeight: boolean;
  countText: string;
  weight: string;
  owner: Owner;
  /** Whose it is, where that is not what one would take it for. */
  ownerNote: string;
}

export interface HolderView {
  id: string;
  name: string;
  note: string;
  load: Gauge | null;
  coins: { held: Coins; text: string } | null;
  items: ItemView[];
}

export interface GearView {
  holders: HolderView[];
  destinations: Option[];
  purse: { held: Coins; text: string };
  stores: Store[];
}

function ownerNote(c: Campaign, item: Item): string {
  const owner = ownerOf(c, item);
  if (lenderOf(c, owner)) return 'on loan';
  if (owner === item.holder || owner === usualOwner(c, item.holder, item)) return '';
  return owner ? `${ownerName(c, owner)}’s` : 'party’s';
}

export function itemViews(c: Campaign, holder: string): ItemView[] {
  return stockOf(c, holder).items.map((item) => ({
    ...item,
    owner: ownerOf(c, item),
    ownerNote: ownerNote(c, item),
    title: wareName(item),
    byWeight: soldByThePound(item),
    countText: toldByWeight(item, item.count) || item.count === 1 ? '' : `× ${number(item.count, 2)}`,
    weight: pounds(item.count * item.pounds),
  }));
}

/** Everywhere that an item can be put, the nearest first. */
export function holderOptions(c: Campaign, g: Group): Option[] {
  const caches = c.places
    .toSorted((a, b) => Number(b.id === g.at) - Number(a.id === g.at))
    .map(({ id, name }) => ({ id, name: cacheName(name) }));
  const near = [g, ...c.groups.filter(({ id }) => g.beside.includes(id))];
  const holders = near.flatMap((group) => [...belongingTo(c, group, c.members), ...carriersOnTrip(c, group)]);
  return optionsOf([...holders, ...caches]);
}

/** Whom an item can be made over to. A lender is listed only for what is on loan. */
function ownerOptions(c: Campaign, g: Group, id: string): Option<Owner>[] {
  const item = c.items.find((one) => one.id === id);
  const owner = item ? ownerOf(c, item) : null;
  const lender = lenderOf(c, owner);
  const own = belongingTo(c, g, c.members);
  return [
    ...(lender ? [{ value: owner, label: `On loan from ${lender}` }] : []),
    { value: null, label: 'The party' },
    ...optionsOf(c.members.filter((member) => member.id === owner || own.includes(member))),
  ];
}

function moveWarnings(c: Campaign, g: Group, { from, to }: { from: string; to: string }): string[] {
  const distance = distanceOf(c, g, from, to);
  return distance ? [`${distance} It gets there only by your word.`] : [];
}

export const gearQueries = {
  ownerOptions,
  moveWarnings,
};

export function gearView(c: Campaign, g: Group): GearView {
  const members = belongingTo(c, g, c.members).map((member): HolderView => {
    const { pounds: carried, capacity, over, feetLost } = burdenOf(c, member);
    return {
      id: member.id,
      name: member.name,
      note: member.dead ? 'dead' : member.away ? 'absent' : over ? 'overloaded' : '',
      load: {
        text: measured('pounds', [carried, capacity]),
        share: carried / capacity,
        tone: over ? 'bad' : feetLost ? 'warn' : 'good',
        why: loadWhy(c, member),
      },
      coins: { held: member.coins, text: purseText(member.coins) },
      items: itemViews(c, member.id),
    };
  });
  const stabled = belongingTo(c, g, [...c.vehicles, ...c.animals.filter(isMount)]).filter((one) =>
    one.leftAt === null ? carriersOnTrip(c, g).includes(one) : stockOf(c, one.id).items.length,
  );
  const borne = stabled.map((of): HolderView => ({
    id: of.id,
    name: of.name,
    note: of.leftAt ? `left at ${placeById(c, of.leftAt).name}` : '',
    load: loadGauge(c, carrierOf(c, of)),
    coins: null,
    items: itemViews(c, of.id),
  }));
  const carcasses = belongingTo(c, g, c.animals)
    .filter(({ dead, lost }) => dead || lost)
    .map(({ id, name, dead }): HolderView => ({
      id,
      name,
      note: `${dead ? 'dead' : 'lost'}, on the trail`,
      load: null,
      coins: null,
      items: itemViews(c, id),
    }));
  const caches = c.places.map(({ id, name }): HolderView => ({
    id,
    name: cacheName(name),
    note: id === g.at ? 'here' : 'elsewhere',
    load: null,
    coins: null,
    items: itemViews(c, id),
  }));
  return {
    holders: [...members, ...borne, ...[...carcasses, ...caches].filter(({ items }) => items.length)],
    destinations: holderOptions(c, g),
    purse: { held: g.purse, text: purseText(g.purse) },
    stores: allStores(c, g, null),
  };
}
