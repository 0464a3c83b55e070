import { newId, type Campaign } from '../state/campaign';
import { sameWare, wareOf } from '../gear/items';
import type { Ware } from '../state/gear';
import type { Place } from '../state/map';
import { placeById, placeHere } from '../map/whereabouts';
import { TOWN_LIMIT } from '../state/towns';
import { checkRoom, find, refuse } from '../basics/refusal';
import { type Group, partyWord } from '../state/group';

/** For dealings that take the party's presence: at any place, or at the one named. */
export function standingAt(c: Campaign, g: Group, place?: string): Place {
  if (place !== undefined && place !== g.at)
    refuse(`The ${partyWord(c, g)} is not at ${placeById(c, place).name}.`);
  return placeHere(c, g) ?? refuse(`The ${partyWord(c, g)} is between places.`);
}

export function addTo<T extends { id: string }>(
  c: Campaign,
  things: T[],
  noun: string,
  details: Omit<T, 'id'>,
): T {
  checkRoom(things, TOWN_LIMIT, `${noun} entries`);
  const thing = { id: newId(c, noun), ...details } as T;
  things.push(thing);
  return thing;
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

/** Finds and loans know goods by what they are, so they follow an item that the DM has just edited. */
export function followEdit(c: Campaign, old: Ware, ware: Ware): void {
  const { finds, loans } = c.towns;
  const found = finds.find(({ name }) => name === old.name);
  if (found && !finds.some(({ name }) => name === ware.name)) {
    checkRoom(finds, TOWN_LIMIT, 'finds');
    finds.push({ ...found, name: ware.name });
  }
  if (c.items.some((item) => sameWare(item, old))) return;
  for (const loan of loans) if (sameWare(loan.ware, old)) loan.ware = wareOf(ware);
}

/** Drops the people and plans of a place that is leaving the map, unless the party has something at stake there. */
export function forgetPlace(c: Campaign, id: string): void {
  const { towns } = c;
  const elsewhere = ({ place }: { place: string }): boolean => place !== id;
  if (
    [...c.animals.filter(({ dead, lost }) => !dead && !lost), ...c.vehicles].some((one) => one.leftAt === id)
  )
    refuse('Animals or vehicles are left there. Collect or remove them first.');
  const makers = [...towns.suppliers, ...towns.craftsmen].filter((maker) => maker.place === id);
  if (towns.orders.some(({ place, from }) => place === id || makers.some((maker) => maker.id === from)))
    refuse('An order is due there. Collect it or strike it off first.');
  if (!towns.loans.every(elsewhere))
    refuse('Goods are on loan from there. Return them or write them off first.');
  if (towns.owedCp[id]) refuse('The party owes money there. Pay it or forgive it first.');
  for (const animal of c.animals) if (animal.leftAt === id) animal.leftAt = null;
  towns.quartermasters = towns.quartermasters.filter(elsewhere);
  towns.suppliers = towns.suppliers.filter(elsewhere);
  towns.craftsmen = towns.craftsmen.filter(elsewhere);
  towns.improvements = towns.improvements.filter(elsewhere);
  for (const found of towns.finds) if (found.buyer?.place === id) found.buyer = null;
}
