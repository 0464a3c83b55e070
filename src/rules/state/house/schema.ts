import * as v from 'valibot';
import { LIMITS, Name, Prose } from '../../basics/fields';
import { CatalogueWare, listOf, PackEntry } from './list-schema';
import { SETTING_SCHEMAS } from './settings/pages';

export const PRESET_IDS = ['icewind-dale', 'book', 'warmth', 'light', 'merciless'] as const;
export type PresetId = (typeof PRESET_IDS)[number];

export const EDITIONS = ['2014', '2024'] as const;
export type Edition = (typeof EDITIONS)[number];
export const EDITION_CHOICES = EDITIONS.map((value) => ({ value, label: `${value} rules` }));

export const RULINGS = { banned: 'Banned', changed: 'Changed' } as const;

/** A spell, skill or feature that does not work as the players' books say. */
export const Restriction = v.object({ name: Name, ruling: v.picklist(['banned', 'changed']), note: Prose });
export type Restriction = v.InferOutput<typeof Restriction>;

/** For figures that must not fall from one to the next. */
function rising<Part>(
  schema: v.GenericSchema<Part>,
  figures: (part: Part) => number[],
  message: string,
): v.GenericSchema<Part> {
  const rises = (part: Part): boolean =>
    figures(part).every((figure, index, all) => figure >= (all[index - 1] ?? figure));
  return v.pipe(schema, v.check(rises, message));
}

/** The models, settings and tables that a campaign plays by. Replaced whole, never changed in place. */
export const HouseRules = v.pipe(
  v.object({
    /** What the rest is compared with, and put back to. */
    preset: v.picklist(PRESET_IDS),
    /** Which SRD is played wherever no house rule speaks. */
    edition: v.optional(v.picklist(EDITIONS), '2014'),
    ...SETTING_SCHEMAS,
    dcs: rising(
      SETTING_SCHEMAS.dcs,
      ({ uneasyPeace, peace }) => [uneasyPeace, peace],
      'Full comfort cannot take less than comfort with a complication.',
    ),
    weatherUpTo: rising(
      SETTING_SCHEMAS.weatherUpTo,
      ({ calm, blowing, howling }) => [calm, blowing, howling],
      'Keep the d20 in order: calm, then blowing winds, then howling winds.',
    ),
    towns: rising(
      SETTING_SCHEMAS.towns,
      ({ tripUpTo: { lost, late, half } }) => [lost, late, half],
      'Keep the d20 in order: lost, then late, then half found.',
    ),
    hazards: rising(
      SETTING_SCHEMAS.hazards,
      ({ burial }) => Object.values(burial.minutes),
      'A level under the snow cannot come sooner than the one before it.',
    ),
    packItems: listOf(PackEntry, 200),
    packSpells: listOf(Name, 200),
    catalogue: listOf(CatalogueWare, LIMITS.items),
    restrictions: listOf(Restriction, 200),
  }),
  v.readonly(),
);
export type HouseRules = v.InferOutput<typeof HouseRules>;
