import * as v from 'valibot';
import { Dc, each, Price, TimeOfDay, whole } from '../../basics/fields';

const GP = 100;

export const TownRules = v.object({
  pricesCp: each(['dog', 'dogsled', 'riding-horse', 'draft-horse', 'troika', 'sledge'], Price),
  /** By behavior rating. */
  axebeakCp: each(['1', '2', '3', '4'], Price),
  /** For one animal, for a day. */
  boardCp: each(['kennel', 'stable'], Price),
  sackPounds: each(['small', 'large'], whole(1, 500)),
  sellPercent: whole(0, 100),
  requisitionDc: Dc,
  /** When suppliers arrive and orders are ready. */
  callTime: TimeOfDay,
  /** The highest d20 that gives each fate of a supplier's trip; anything higher is whole and on time. */
  tripUpTo: each(['lost', 'late', 'half'], whole(0, 20)),
  lateDie: whole(2, 100),
});

export const TOWN_RULES: v.InferOutput<typeof TownRules> = {
  pricesCp: {
    dog: 60 * GP,
    dogsled: 50 * GP,
    'riding-horse': 90 * GP,
    'draft-horse': 80 * GP,
    troika: 75 * GP,
    sledge: 125 * GP,
  },
  axebeakCp: { 1: 100 * GP, 2: 110 * GP, 3: 120 * GP, 4: 130 * GP },
  boardCp: { kennel: 10, stable: GP },
  sackPounds: { small: 20, large: 50 },
  sellPercent: 50,
  requisitionDc: 15,
  callTime: 10 * 60,
  tripUpTo: { lost: 1, late: 5, half: 8 },
  lateDie: 10,
};
