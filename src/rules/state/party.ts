import * as v from 'valibot';
import { JOBS, SHELTER_KINDS } from './camp';
import { amount, Count, each, Id, LIMITS, Moment, Name, Price, Prose, whole } from '../basics/fields';
import { Coins } from './gear';
import { Point } from './travel';
import { ABILITIES, SKILL_IDS } from '../basics/abilities';

export const CAUSES = [
  'cold',
  'water',
  'burial',
  'march',
  'hunger',
  'thirst',
  'comfort',
  'foraging',
  'other',
] as const;
export type Cause = (typeof CAUSES)[number];

export const ARMORS = ['none', 'light', 'medium', 'heavy'] as const;
export type Armor = (typeof ARMORS)[number];

export const RATIONS = ['full', 'half', 'none'] as const;

/** From empty up. */
export const SURVIVAL_DICE = [0, 4, 6, 8, 10] as const;

export const REST_PLANS = ['spend', 'comfort', 'sleep'] as const;
export type RestPlan = (typeof REST_PLANS)[number];

export const COMPLICATIONS = ['trouble', 'cut-off', 'die', 'pack', 'flaw', 'exhaustion'] as const;
export type Complication = (typeof COMPLICATIONS)[number];

/** Warmth is kept in parts so small that a minute at half a point an hour is a whole one. */
export const WARMTH_POINT = 120;

export const HitPoints = whole(0, 9999);
/** One cause for each level, oldest first. */
export const Exhaustion = v.pipe(v.array(v.picklist(CAUSES)), v.maxLength(6, 'Exhaustion stops at 6.'));

const Training = v.object({ proficiency: v.picklist([0, 0.5, 1, 2]), bonus: whole(-30, 30) });

export const HitDie = v.picklist([4, 6, 8, 10, 12, 20]);

const Slots = v.object({ total: whole(0, 20), spent: whole(0, 20) });

const EFFECT_KINDS = [
  'cold-resistance',
  'cold-immunity',
  'needs-no-food',
  'shorter-rest',
  'feeds-once',
  'feeds-daily',
  'expert-forager',
  'cannot-get-lost',
  'carrying',
  'shelter',
  'magic-fire',
  'more-speed',
  'set-pace',
  'flight',
  'magic-flight',
  'roll-bonus',
  'roll-die',
  'roll-advantage',
] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];

const ROLL_TARGETS = [
  'all',
  'checks',
  'saves',
  ...ABILITIES.map((ability) => `${ability}-save` as const),
  ...SKILL_IDS,
] as const;
export type RollTarget = (typeof ROLL_TARGETS)[number];

export const Effect = v.object({
  kind: v.picklist(EFFECT_KINDS),
  /** Hours, creatures, feet, mph, a multiplier, a bonus or a die's sides, as the kind has it. */
  amount: v.optional(amount(-30, 1000), 0),
  rolls: v.optional(v.picklist(ROLL_TARGETS), 'all'),
});
export type Effect = v.InferOutput<typeof Effect>;

const Effects = v.pipe(v.array(Effect), v.minLength(1, 'Give it at least one effect.'), v.maxLength(20));

export const Spell = v.object({
  name: Name,
  /** 0 for a cantrip. */
  level: whole(0, 9),
  hours: amount(0.1, 100_000),
  effects: Effects,
  /** How many members one casting is on. Food, fire and shelter serve the group whatever this is. */
  creatures: whole(1, LIMITS.members),
  ritual: v.boolean(),
  /** Cast unasked, at the meal or at bedtime. */
  standing: v.boolean(),
});
export type Spell = v.InferOutput<typeof Spell>;

/** What a character sheet holds. */
export const Sheet = v.object({
  name: Name,
  level: whole(1, 30),
  scores: each(ABILITIES, whole(1, 30)),
  maxHp: whole(1, 9999),
  hitDice: v.pipe(
    v.array(v.object({ sides: HitDie, total: whole(1, 30), spent: whole(0, 30) })),
    v.maxLength(6),
  ),
  speedFeet: whole(5, 200, 'feet'),
  /** 0 for one who cannot fly. */
  flyFeet: v.optional(whole(0, 300, 'feet'), 0),
  bodyPounds: amount(1, 2000, 'pounds'),
  ac: whole(1, 40),
  armor: v.picklist(ARMORS),
  shield: v.boolean(),
  saves: v.record(v.picklist(ABILITIES), Training),
  skills: v.record(v.picklist(SKILL_IDS), Training),
  /** From 1st level up. */
  slots: v.pipe(v.array(Slots), v.maxLength(9)),
  /** A warlock's, which are all of one level and come back on a short rest. */
  pactSlots: v.optional(v.nullable(v.object({ level: whole(1, 9), ...Slots.entries })), null),
  spells: v.optional(v.pipe(v.array(Spell), v.maxLength(LIMITS.spells)), () => []),
  coins: Coins,
  flaws: Prose,
  bonds: Prose,
  comfort: Prose,
  companion: Prose,
  good: v.boolean(),
  notes: Prose,
  /** By the day. Null for a player's character; anyone else is a hireling, even at no wage. */
  wageCp: v.optional(v.nullable(Price), null),
});
export type Sheet = v.InferOutput<typeof Sheet>;

export const Member = v.object({
  id: Id,
  ...Sheet.entries,
  group: Id,
  /** Absent, or a body that is put down: no rule touches them. */
  away: v.boolean(),
  /** Where they were when they went absent, if that is known. */
  absentFrom: v.optional(v.nullable(Point), null),
  wagesOwedCp: v.optional(Count, 0),
  /** The place where their body was put down. */
  liesAt: v.optional(v.nullable(Id), null),
  hp: HitPoints,
  dead: v.boolean(),
  /** Only at 0 HP. */
  deathSaves: v.nullable(
    v.object({
      successes: whole(0, 3),
      failures: whole(0, 3),
      stable: v.boolean(),
      /** In minutes, once it has been rolled for someone stable. */
      wakesIn: v.optional(Count),
    }),
  ),
  exhaustion: Exhaustion,
  ration: v.picklist(RATIONS),
  daysWithoutFood: amount(0, 100_000),
  daysWithoutWater: Count,
  /** Time by a fire or indoors that their clothing still needs; 0 when dry. */
  wetMinutes: Count,
  /** Towards their next hourly save against the cold. */
  coldMinutes: whole(0, 59),
  /** On foot since they last slept. */
  marchMinutes: Count,
  /** The DM's choice; null takes the best that is free. */
  sleepsIn: v.nullable(v.picklist(SHELTER_KINDS)),
  /** Who carries them when they cannot walk; null leaves it to whoever has most strength to spare. */
  carriedBy: v.nullable(Id),
  /** The vehicle or mount that they travel on; null on foot. */
  seat: v.nullable(v.object({ on: Id, driving: v.boolean() })),
  /** Proficiency with land vehicles: none, proficient or expert. */
  landVehicles: v.picklist([0, 1, 2]),

  /** From a fall into frigid water until they have warmed up. */
  soaking: v.nullable(
    v.object({
      inWater: v.boolean(),
      minutes: Count,
      warmedMinutes: Count,
      leftToTheDice: v.optional(v.boolean()),
    }),
  ),
  /** Both in parts of a WARMTH_POINT. Frostbite is what has been lost below 0 towards the next point of CON. */
  warmth: Count,
  frostbite: Count,
  conLost: whole(0, 30),
  /** Unsheltered in severe weather, towards the next extra loss of warmth. */
  stormMinutes: whole(0, 59),

  /** Kept from camp to camp. */
  job: v.picklist(JOBS),
  jobMinutes: Count,
  survivalDie: v.picklist(SURVIVAL_DICE),
  foragedOn: v.nullable(Moment),
  packUses: whole(0, 20),

  longRestsSpent: whole(0, 20),
  shortRestsSpent: whole(0, 20),
  /** For the coming long rest; null leaves it to good sense. */
  restPlan: v.nullable(v.picklist(REST_PLANS)),
  comfortCutOff: v.boolean(),
  lastComplication: v.nullable(v.picklist(COMPLICATIONS)),
});
export type Member = v.InferOutput<typeof Member>;

export const Boon = v.object({
  id: Id,
  name: Name,
  /** A member, or null for the whole party. */
  holder: v.nullable(Id),
  /** While the party is split, the group that has the food, fire or shelter of a boon with no holder. */
  group: v.optional(Id),
  effects: Effects,
  endsAt: v.nullable(Moment),
  /** The last day on which the journal credited it with keeping off the cold. */
  creditedOn: v.nullable(Moment),
  /** Cold protection that came from a file, which a later file may take away. */
  imported: v.optional(v.literal(true)),
});
export type Boon = v.InferOutput<typeof Boon>;
