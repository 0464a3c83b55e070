import * as v from 'valibot';
import { Count, Dc, Id, whole } from '../basics/fields';

/** From worst to best. */
export const SHELTER_KINDS = [
  'open',
  'windbreak',
  'canvas-tent',
  'shallow-cave',
  'snow-cave',
  'fur-tent',
  'deep-cave',
  'building',
  'magic',
  'town',
] as const;
export type Shelter = (typeof SHELTER_KINDS)[number];

export const SHELTER_NAMES: Record<Shelter, string> = {
  open: 'In the open',
  windbreak: 'Windbreak',
  'canvas-tent': 'Canvas tent',
  'shallow-cave': 'Shallow cave',
  'snow-cave': 'Snow cave',
  'fur-tent': 'Fur tent',
  'deep-cave': 'Deep cave',
  building: 'Building',
  magic: 'Magical shelter',
  town: 'In town',
};

/** A tent or better. */
export function isCovered(shelter: Shelter): boolean {
  return shelter !== 'open' && shelter !== 'windbreak';
}

export function isIndoors(shelter: Shelter): boolean {
  return shelter === 'town' || shelter === 'building' || shelter === 'deep-cave' || shelter === 'magic';
}

/** What the ground offers before anything is pitched or built. */
export const SITES = ['open', 'shallow-cave', 'deep-cave', 'building'] as const;

/** A member given `nothing` to do gathers or forages when the party needs it. One who is `idle` never does. */
export const JOBS = [
  'nothing',
  'idle',
  'wood',
  'forage',
  'fish',
  'windbreak',
  'snow-cave',
  'fire',
  'warm-up',
] as const;
export type Job = (typeof JOBS)[number];

/** `needed` leaves the fire and its size to `camp.routine`. The others are the DM's orders. */
export const FIRE_PLANS = ['needed', 'none', 'night', 'now'] as const;
export const FIRE_TROUBLES = ['no-wood', 'untended', 'weather'] as const;
export type FireTrouble = (typeof FIRE_TROUBLES)[number];

export const NightRuling = v.object({ rows: whole(-2, 2), dc: whole(-30, 30) });

export const Camp = v.object({
  pitched: v.boolean(),
  site: v.picklist(SITES),
  windbreak: v.boolean(),
  snowCaves: whole(0, 100),
  /** An encampment that the DM has marked as safe. */
  haven: v.boolean(),
  /** How long the jobs go on, kept from camp to camp; null is one turn at the longest. */
  shiftMinutes: v.nullable(whole(30, 12 * 60)),
  workedMinutes: Count,
  /** Who has gone out unasked in the present shift, and for what. `alone` once the DM's own jobs are done. */
  errand: v.optional(
    v.nullable(
      v.object({ job: v.picklist(['wood', 'forage']), members: v.array(Id), alone: v.optional(v.boolean()) }),
    ),
    null,
  ),
  /** Whether they have foraged unasked in this camp. */
  foraged: v.optional(v.boolean(), false),
  fire: v.object({
    /** Kept from camp to camp. */
    plan: v.picklist(FIRE_PLANS),
    poundsAnHour: whole(1, 100),
    /** Wood already on the fire, in sixtieths of a pound. */
    embers: Count,
    burning: v.boolean(),
  }),
  /** The DM's word on the coming long rest: whether it is day or night, and each member's row and DC. */
  countsAs: v.nullable(v.picklist(['day', 'night'])),
  rulings: v.record(Id, NightRuling),
});
export type Camp = v.InferOutput<typeof Camp>;

/** The DM's word on the country that the party is in. A null DC is the house rules' own. */
export const Region = v.object({
  woodDc: v.nullable(Dc),
  forageDc: v.nullable(Dc),
  forageAdvantage: v.boolean(),
});

export function newCamp(last?: Camp): Camp {
  const { plan = 'needed', poundsAnHour = 1 } = last?.fire ?? {};
  const fire = { plan, poundsAnHour, embers: 0, burning: false };
  return {
    pitched: false,
    site: 'open',
    windbreak: false,
    snowCaves: 0,
    haven: false,
    shiftMinutes: last?.shiftMinutes ?? null,
    workedMinutes: 0,
    errand: null,
    foraged: false,
    fire,
    countsAs: null,
    rulings: {},
  };
}

export const KILLS = ['lean', 'fatty', 'spoiled', 'yeti'] as const;
