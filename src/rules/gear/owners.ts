import type { Campaign } from '../state/campaign';
import { STORES, type Item, type Use, type Ware } from '../state/gear';

/** A member's id, the id of the loan under which it is lent, or null for the party. */
export type Owner = string | null;

const SHARED: readonly Use[] = [...STORES, 'canvas-tent', 'fur-tent', 'bedroll', 'rope'];

/** Of use only to the member who has it on. */
export const WORN: readonly Use[] = ['warm-clothing', 'snowshoes', 'goggles'];

/** Of use to everyone, in whichever pack it is. */
export function isShared({ countsAs }: Ware): boolean {
  return countsAs.some((use) => SHARED.includes(use)) && !countsAs.includes('pack-meal');
}

/** Where nobody has said: what a member is given is theirs, unless everyone uses it. */
export function usualOwner(c: Campaign, holder: string, ware: Ware): Owner {
  return !isShared(ware) && c.members.some(({ id }) => id === holder) ? holder : null;
}

export function ownerOf(c: Campaign, item: Item): Owner {
  return item.owner === undefined ? usualOwner(c, item.holder, item) : item.owner;
}

/** The place that has lent it, if one has. */
export function lenderOf(c: Campaign, owner: Owner): string | undefined {
  const loan = c.towns.loans.find(({ id }) => id === owner);
  return loan && c.places.find(({ id }) => id === loan.place)?.name;
}

export function ownerName(c: Campaign, owner: Owner): string {
  return c.members.find(({ id }) => id === owner)?.name ?? lenderOf(c, owner) ?? 'The party';
}
