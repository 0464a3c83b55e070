import { isBoarded } from '../animals/feed';
import type { Campaign } from '../campaign';
import type { Table } from '../dice/table';
import { coinText } from '../gear/coins';
import type { Part } from '../journal';
import { sum } from '../sums';
import type { Place } from '../travel/map-schema';
import { counted, listed } from '../words';
import { settle } from './bill';
import { isUnderWay } from './deliveries';
import { localPrice } from './offer';
import type { Craftsman } from './schema';

export function drawsWages(c: Campaign, { id, hired }: Craftsman): boolean {
  return hired || c.towns.orders.some((order) => order.from === id && isUnderWay(order));
}

function boardAt(c: Campaign, place: Place): Part[] {
  const boarded = c.animals.filter((animal) => (animal.leftAt ?? c.at) === place.id && isBoarded(c, animal));
  const dogs = boarded.filter((animal) => animal.kind === 'dog').length;
  const mounts = boarded.length - dogs;
  const { kennel, stable } = c.house.towns.boardCp;
  return [
    { label: `kennels for ${counted(dogs, 'dog')}`, value: Math.floor(localPrice(place, dogs * kennel)) },
    {
      label: `stabling for ${counted(mounts, 'animal')}`,
      value: Math.floor(localPrice(place, mounts * stable)),
    },
  ];
}

/** What a place charges the party each day, in coppers. */
export function upkeepOf(c: Campaign, place: Place): Part[] {
  const wages = c.towns.craftsmen
    .filter((craftsman) => craftsman.place === place.id && drawsWages(c, craftsman))
    .map(({ name, wageCp }) => ({ label: `${name}’s wage`, value: wageCp }));
  return [...boardAt(c, place), ...wages].filter((charge) => charge.value);
}

/** From the purse, wherever the party is. */
export function payUpkeep(c: Campaign, table: Table): void {
  const charging = new Set([
    ...c.animals.map((animal) => animal.leftAt ?? c.at),
    ...c.towns.craftsmen.map((craftsman) => craftsman.place),
  ]);
  for (const place of c.places.filter(({ id }) => charging.has(id))) {
    const charges = upkeepOf(c, place);
    const cp = sum(charges, (charge) => charge.value);
    if (!cp) continue;
    const text = `The day at ${place.name} costs ${coinText(cp)}: ${listed(charges.map((charge) => charge.label))}.`;
    settle(c, table, { place: place.id, cp, payer: 'purse', rule: 'town.stay', text });
  }
}
