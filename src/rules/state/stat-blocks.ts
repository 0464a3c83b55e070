import type { Animal, Breed, VehicleKind } from './animals';

export interface StatBlock {
  name: string;
  ac: number;
  hp: number;
  speedFeet: number;
  /** STR, DEX, CON, INT, WIS and CHA. */
  scores: [number, number, number, number, number, number];
  note: string;
}

const ERRATIC = 'Erratic in a fight, and gives none of the benefits of mounted combat.';

export const STAT_BLOCKS: Record<Breed, StatBlock> = {
  dog: { name: 'Sled dog', ac: 12, hp: 8, speedFeet: 70, scores: [10, 14, 15, 3, 12, 6], note: ERRATIC },
  axebeak: {
    name: 'Axebeak',
    ac: 11,
    hp: 19,
    speedFeet: 50,
    scores: [14, 12, 12, 2, 10, 5],
    note: `Stands half again as tall as a man, and never pulls anything. ${ERRATIC}`,
  },
  'riding-horse': {
    name: 'Riding horse',
    ac: 10,
    hp: 13,
    speedFeet: 60,
    scores: [16, 10, 12, 2, 11, 7],
    note: 'Finds no grazing in the snow.',
  },
  'draft-horse': {
    name: 'Draft horse',
    ac: 10,
    hp: 19,
    speedFeet: 40,
    scores: [18, 10, 12, 2, 11, 7],
    note: 'Finds no grazing in the snow.',
  },
};

/** A dogsled's weight is a house setting. */
export const VEHICLES = {
  dogsled: { name: 'Dogsled' },
  troika: { name: 'Troika', pounds: 200 },
  sledge: { name: 'Cargo sledge', pounds: 500 },
} satisfies Record<VehicleKind, { name: string; pounds?: number }>;

export function isHorse({ kind }: Animal): boolean {
  return kind === 'riding-horse' || kind === 'draft-horse';
}

export function dogPounds({ female }: Animal): number {
  return female ? 125 : 150;
}

/** A Large beast carries 30 lb for each point of Strength. */
export function carries({ kind }: Animal): number {
  return STAT_BLOCKS[kind].scores[0] * 30;
}
