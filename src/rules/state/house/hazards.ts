import * as v from 'valibot';
import { Dc, each, whole } from '../../basics/fields';

export const HAIL_SIZES = ['small', 'medium', 'large'] as const;
export const DIFFICULTIES = ['easy', 'moderate', 'hard'] as const;
export const TERMS = ['5e', '4e'] as const;
export const COUNTED_SKILLS = ['athletics', 'nature', 'perception', 'diplomacy'] as const;

/** Levels of exhaustion gained under the snow. Nobody digs at the last two. */
export const BURIAL_LEVELS = ['0', '1', '2', '3', '4', '5', '6'] as const;
export const DIGGING_LEVELS = ['0', '1', '2', '3', '4'] as const;
export const PARTY_LEVELS = Array.from({ length: 30 }, (_, i) => String(i + 1));

const Sides = whole(1, 20);
/** A die of no sides does no damage. */
const HailDie = v.object({ sides: whole(0, 20), bonus: whole(-20, 20) });

export const HazardRules = v.object({
  hail: v.object({
    percent: whole(0, 100),
    damage: each(['none', 'light', 'medium', 'heavy'], each(HAIL_SIZES, HailDie)),
  }),
  slide: v.object({
    spotDc: Dc,
    saveDc: Dc,
    lengthFeet: whole(50, 500),
    widthDie: whole(1, 8),
    offsetDie: Sides,
    roundsDie: Sides,
    spacingFeet: whole(0, 100),
    /** For each of a round's two moves. */
    moveFeet: each(['first', 'second', 'later'], whole(10, 1000)),
    damageDie: Sides,
    feetADie: whole(100, 10_000),
    /** Whether a round's damage goes by all the way that they have been carried, or by that round's alone. */
    mountingDamage: v.optional(v.boolean(), false),
  }),
  burial: v.object({
    dc: Dc,
    partlyMinutes: whole(1, 120),
    harsh: v.boolean(),
    harshMinutes: whole(1, 30),
    /** When each level has been gained, which is also when the next attempt falls. */
    minutes: each(BURIAL_LEVELS, whole(1, 600)),
    digDcs: each(DIGGING_LEVELS, Dc),
  }),
  rescue: v.object({ sectorSquareFeet: whole(5000, 100_000), sectorMinutes: whole(1, 60) }),
  challenge: v.object({
    terms: v.picklist(TERMS),
    successes: whole(1, 30),
    dcs: each(DIFFICULTIES, Dc),
    dcsByLevel: each(DIFFICULTIES, each(PARTY_LEVELS, whole(0, 60))),
    /** 0 is no limit. */
    caps: each(COUNTED_SKILLS, whole(0, 30)),
    stealthBonus: whole(0, 20),
    surgeDice: each(['first', 'second'], Sides),
    deathSaveDc: Dc,
    eatingTheDead: v.picklist(['open', 'barred', 'evil', 'off']),
  }),
});
export type HazardRules = v.InferOutput<typeof HazardRules>;

function die(sides: number, bonus = 0): v.InferOutput<typeof HailDie> {
  return { sides, bonus };
}

function byLevel(dcs: string): Record<string, number> {
  return Object.fromEntries(dcs.split(' ').map((dc, i) => [i + 1, Number(dc)]));
}

export const HAZARD_RULES: HazardRules = {
  hail: {
    percent: 50,
    damage: {
      none: { small: die(4), medium: die(6), large: die(8) },
      light: { small: die(4, -1), medium: die(6, -1), large: die(8, -1) },
      medium: { small: die(4, -2), medium: die(4), large: die(6) },
      heavy: { small: die(0), medium: die(0), large: die(0) },
    },
  },
  slide: {
    spotDc: 10,
    saveDc: 15,
    lengthFeet: 200,
    widthDie: 4,
    offsetDie: 4,
    roundsDie: 6,
    spacingFeet: 10,
    moveFeet: { first: 100, second: 200, later: 300 },
    damageDie: 6,
    feetADie: 1000,
    mountingDamage: false,
  },
  burial: {
    dc: 19,
    partlyMinutes: 5,
    harsh: false,
    harshMinutes: 5,
    minutes: { 0: 5, 1: 10, 2: 15, 3: 20, 4: 25, 5: 30, 6: 45 },
    digDcs: { 0: 20, 1: 21, 2: 22, 3: 23, 4: 24 },
  },
  rescue: { sectorSquareFeet: 10_000, sectorMinutes: 5 },
  challenge: {
    terms: '5e',
    successes: 12,
    dcs: { easy: 10, moderate: 15, hard: 20 },
    dcsByLevel: {
      easy: byLevel('8 9 9 10 10 11 11 12 12 13 13 14 14 15 15 16 16 17 17 18 19 20 20 21 21 22 22 23 23 24'),
      moderate: byLevel(
        '12 13 13 14 15 15 16 16 17 18 19 20 20 21 22 22 23 23 24 25 26 27 27 28 29 29 30 30 31 32',
      ),
      hard: byLevel(
        '19 20 21 21 22 23 23 24 25 26 27 28 29 29 30 31 31 32 33 34 35 36 37 37 38 39 39 40 41 42',
      ),
    },
    caps: { athletics: 3, nature: 0, perception: 3, diplomacy: 1 },
    stealthBonus: 2,
    surgeDice: { first: 4, second: 6 },
    deathSaveDc: 10,
    eatingTheDead: 'open',
  },
};
