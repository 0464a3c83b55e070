import { isBoarded } from '../animals/feed';
import type { Campaign } from '../state/campaign';
import type { Part } from '../basics/journal';
import { clamp, sum } from '../basics/sums';
import type { Place } from '../state/map';
import { capitalised, counted, plural } from '../basics/words';
import { settle } from './bill';
import { isUnderWay } from './deliveries';
import { localPrice } from './offer';
import type { Craftsman } from '../state/towns';
import type { Table } from '../state/table';
import { animalsOf } from '../party/roster';
import { type Group, isKeptBy } from '../state/group';
import { say } from '../basics/sentences';
import { mealDayAt } from '../food/meal';
import { daysWords } from './wages';

/** A run of days, each counted at its meal. */
export interface Days {
  last: number;
  count: number;
}

export function drawsWages(c: Campaign, { id, hired }: Craftsman): boolean {
  return hired || c.towns.orders.some((order) => order.from === id && isUnderWay(order));
}

/** One who is not hired stops when their last order is ready. */
function daysWorked(c: Campaign, { id, hired }: Craftsman, { last, count }: Days): number {
  const orders = c.towns.orders.filter((order) => order.from === id && isUnderWay(order));
  const lastWorked = hired ? last : Math.max(...orders.map(({ dueAt }) => mealDayAt(c, dueAt)));
  return clamp(lastWorked - last + count, 0, count);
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

function oneDay({ lastMealDay }: Group): Days {
  return { last: lastMealDay, count: 1 };
}

/** What a place charges a group, in coppers. */
export function upkeepOf(c: Campaign, g: Group, place: Place, days = oneDay(g)): Part[] {
  const wages = c.towns.craftsmen
    .filter((craftsman) => isKeptBy(c, g.id, craftsman) && craftsman.place === place.id)
    .map((one) => ({ label: `${one.name}’s wage`, value: one.wageCp * daysWorked(c, one, days) }));
  const board = boardAt(c, g, place).map(({ label, value }) => ({ label, value: value * days.count }));
  return [...board, ...wages].filter((charge) => charge.value);
}

/** From the purse, wherever the party is. */
export function payUpkeep(c: Campaign, g: Group, table: Table, days = oneDay(g)): void {
  if (g.at === null && !c.towns.craftsmen.length && animalsOf(c, g).every(({ leftAt }) => leftAt === null))
    return;
  const charging = new Set([
    ...animalsOf(c, g).map((animal) => animal.leftAt ?? g.at),
    ...c.towns.craftsmen.map((craftsman) => craftsman.place),
  ]);
  for (const place of c.places.filter(({ id }) => charging.has(id))) {
    const charges = upkeepOf(c, g, place, days);
    const cp = sum(charges, (charge) => charge.value);
    if (!cp) continue;
    const text = say`${capitalised(daysWords(days.count))} at ${place} ${plural(days.count, 'costs', 'cost')} ${{ cp }}: ${charges.map((charge) => charge.label)}.`;
    settle(c, g, table, { place: place.id, cp, payer: 'purse', rule: 'town.stay', text });
  }
}
