import { newId, type Campaign } from '../campaign';
import { checkRoom, find, refuse } from '../command';
import type { Place } from '../travel/map-schema';
import { placeById, placeHere } from '../travel/whereabouts';
import { TOWN_LIMIT } from './schema';

/** For dealings that take the party's presence: at any place, or at the one named. */
export function standingAt(c: Campaign, place?: string): Place {
  if (place !== undefined && place !== c.at) refuse(`The party is not at ${placeById(c, place).name}.`);
  return placeHere(c) ?? refuse('The party is between places.');
}

export function addTo<T extends { id: string }>(
  c: Campaign,
  things: T[],
  noun: string,
  details: Omit<T, 'id'>,
): void {
  checkRoom(things, TOWN_LIMIT, `${noun} entries`);
  things.push({ id: newId(c, noun), ...details } as T);
}

/** Changes the thing of that id, or adds a new one where there is no id. */
export function saveTo<T extends { id: string; place: string }>(
  c: Campaign,
  things: T[],
  noun: string,
  id: string | null,
  details: Omit<T, 'id'> & { place: string },
): void {
  placeById(c, details.place);
  if (id === null) addTo(c, things, noun, details);
  else Object.assign(find(things, id, noun), details);
}

export function takeFrom<T extends { id: string }>(things: T[], noun: string, id: string): T {
  const thing = find(things, id, noun);
  things.splice(things.indexOf(thing), 1);
  return thing;
}

/** Drops the people and plans of a place that is leaving the map, unless the party has something at stake there. */
export function forgetPlace(c: Campaign, id: string): void {
  const { towns } = c;
  const elsewhere = ({ place }: { place: string }): boolean => place !== id;
  if ([...c.animals, ...c.vehicles].some((one) => one.leftAt === id))
    refuse('Animals or vehicles are left there. Collect or remove them first.');
  if (!towns.orders.every(elsewhere)) refuse('An order is due there. Collect it or strike it off first.');
  if (!towns.loans.every(elsewhere))
    refuse('Goods are on loan from there. Return them or write them off first.');
  if (towns.owedCp[id]) refuse('The party owes money there. Pay it or forgive it first.');
  towns.quartermasters = towns.quartermasters.filter(elsewhere);
  towns.suppliers = towns.suppliers.filter(elsewhere);
  towns.craftsmen = towns.craftsmen.filter(elsewhere);
  towns.improvements = towns.improvements.filter(elsewhere);
  for (const found of towns.finds) if (found.buyer?.place === id) found.buyer = null;
}
