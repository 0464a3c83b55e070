import * as v from 'valibot';
import { Count, each, Id, Name, whole } from '../../basics/fields';
import { COUNTED_SKILLS, TERMS } from '../house/hazards';

export const WINTER_SKILLS = [...COUNTED_SKILLS, 'endurance', 'stealth'] as const;
export type WinterSkill = (typeof WINTER_SKILLS)[number];

export const RoundDays = whole(0, 60);

/** What a 5th-edition sheet cannot say of a 4th-edition character. */
export const FourthSheet = v.object({ surges: whole(0, 50), bonuses: each(WINTER_SKILLS, whole(-30, 60)) });
export type FourthSheet = v.InferOutput<typeof FourthSheet>;

export const Challenge = v.object({
  kind: v.literal('challenge'),
  terms: v.picklist(TERMS),
  daysARound: RoundDays,
  sheets: v.record(Id, FourthSheet),
  round: Count,
  days: Count,
  /** Who has made a check in this round. */
  acted: v.array(Id),
  /** A success that the DM granted has no skill. */
  successes: v.array(v.object({ skill: v.nullable(v.picklist(COUNTED_SKILLS)), name: v.string() })),
  failures: Count,
  /** Stealth successes that wait for the next Nature check. */
  stalked: Count,
  endured: v.array(Id),
  eaten: v.array(Id),
  failedSaves: v.record(Id, whole(0, 3)),
  monster: v.nullable(Name),
  /** For the last check, if it succeeded. */
  narration: v.nullable(v.string()),
  /** How far each skill has got through its lines of narration. */
  told: each(WINTER_SKILLS, Count),
});
export type Challenge = v.InferOutput<typeof Challenge>;

/** At this many failures everyone is dying. */
export const DYING_AT = 3;
