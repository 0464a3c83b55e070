import type { Sentence } from '../basics/sentences';
import type { Campaign } from '../state/campaign';
import type { Place } from '../state/map';
import type { Table } from '../state/table';
import type { Group } from '../state/group';

export type Shelf = 'supplies' | 'gear' | 'teams' | 'animals' | 'sell';

/** One thing that can go in the basket, to be bought or sold. */
export interface Offer {
  /** Stays the same from place to place, so that a basket can be filled before the party gets there. */
  key: string;
  shelf: Shelf;
  name: string;
  /** For the journal, where the name holds an amount. */
  words?: Sentence;
  note: string;
  /** For one. It can hold a part of a copper, since only a line's total is rounded. */
  priceCp: number;
  /** The weight of one, for goods that the party must find a holder for. */
  cargoPounds?: number;
  most?: number;
  /** Makes the goods change hands. With no holder named, they go where they are best carried. */
  close(c: Campaign, g: Group, count: number, holder: string | null): void;
  /** The end of a sale of carriers, whose loads wait for any that the same basket buys. */
  finish?(c: Campaign, g: Group, table: Table | null): void;
}

export function localPrice(place: Place, listCp: number): number {
  return (listCp * place.pricePercent) / 100;
}
