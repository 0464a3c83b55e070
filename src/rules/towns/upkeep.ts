import { isBoarded } from '../animals/feed';
import type { Campaign } from '../state/campaign';
import type { Part } from '../basics/journal';
import { sum } from '../basics/sums';
import type { Place } from '../state/map';
import { counted } from '../basics/words';
import { settle } from './bill';
import { isUnderWay } from './deliveries';
import { localPrice } from './offer';
import type { Craftsman } from '../state/towns';
import type { Table } from '../state/table';
import { animalsOf } from '../party/roster';
import { type Group, isKeptBy } from '../state/group';
import { say } from '../basics/sentences';

export function drawsWages(c: Campaign, { id, hired }: Craftsman): boolean {
  return hired || c.towns.orders.some((order) => order.from === id && isUnderWay(order));
}

function boardAt(c: Campaign, g: Group, place: Place): Part[] {
  const boarded = animalsOf(c, g).filter(
    (animal) => (animal.leftAt ?? g.at) === place.id && isBoarded(c, animal),
  );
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

/** What a place charges a group each day, in coppers. */
export function upkeepOf(c: Campaign, g: Group, place: Place): Part[] {
  const wages = c.towns.craftsmen
    .filter(
      (craftsman) => isKeptBy(c, g.id, craftsman) && craftsman.place === place.id && drawsWages(c, craftsman),
    )
    .map(({ name, wageCp }) => ({ label: `${name}’s wage`, value: wageCp }));
  return [...boardAt(c, g, place), ...wages].filter((charge) => charge.value);
}

/** From the purse, wherever the party is. */
export function payUpkeep(c: Campaign, g: Group, table: Table): void {
  const charging = new Set([
    ...animalsOf(c, g).map((animal) => animal.leftAt ?? g.at),
    ...c.towns.craftsmen.map((craftsman) => craftsman.place),
  ]);
  for (const place of c.places.filter(({ id }) => charging.has(id))) {
    const charges = upkeepOf(c, g, place);
    const cp = sum(charges, (charge) => charge.value);
    if (!cp) continue;
    const text = say`The day at ${place} costs ${{ cp }}: ${charges.map((charge) => charge.label)}.`;
    settle(c, g, table, { place: place.id, cp, payer: 'purse', rule: 'town.stay', text });
  }
}
