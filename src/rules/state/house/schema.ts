import * as v from 'valibot';
import { amount, Dc, each, LIMITS, Name, Price, Prose, TimeOfDay, whole } from '../../basics/fields';
import { HazardRules } from './hazards';
import { TownRules } from './towns';
import { TERRAINS } from '../travel';
import { WEATHERS } from '../weather';
import { CatalogueWare, listOf, PackEntry } from './list-schema';

export const PRESET_IDS = ['icewind-dale', 'warmth', 'light', 'merciless'] as const;
export type PresetId = (typeof PRESET_IDS)[number];

export const ENCOUNTER_RATES = ['off', 'half', 'usual', 'twice'] as const;
export const USUAL_ENCOUNTERS = { often: 'usual', blizzardDie: false, minutes: 30 } as const;

export const RULINGS = { banned: 'Banned', changed: 'Changed' } as const;

/** A spell, skill or feature that does not work as the players' books say. */
export const Restriction = v.object({ name: Name, ruling: v.picklist(['banned', 'changed']), note: Prose });
export type Restriction = v.InferOutput<typeof Restriction>;

function rises(...figures: number[]): boolean {
  return figures.every((figure, index) => figure >= (figures[index - 1] ?? figure));
}

/** A cell of the cold-camp table: its DC and the damage for each hour. Null means no save. */
const NightCell = v.nullable(v.object({ dc: Dc, dice: whole(0, 10), flat: whole(0, 50) }));
const NightColumn = each(['unprepared', 'clothed', 'warmed'], NightCell);
const NightGround = v.object({
  die: whole(2, 20),
  day: NightColumn,
  night: NightColumn,
  wind: each(['blowing', 'howling', 'blizzard'], v.object({ dc: Dc, dice: whole(0, 10) })),
});

/** The models, settings and tables that a campaign plays by. Replaced whole, never changed in place. */
export const HouseRules = v.pipe(
  v.object({
    /** What the rest is compared with, and put back to. */
    preset: v.picklist(PRESET_IDS),
    coldAwake: each(['exposure', 'warmth'], v.boolean()),
    coldAsleep: each(['exposure', 'camp', 'warmth'], v.boolean()),
    food: v.picklist(['pounds', 'survival-die']),
    distance: v.picklist(['speed', 'daily']),
    rests: each(['limits', 'comfort', 'stories'], v.boolean()),
    packs: v.boolean(),
    countFirewood: v.boolean(),

    calendar: v.picklist(['harptos', 'days']),
    mealTime: TimeOfDay,
    bedtime: TimeOfDay,
    twilightFrom: TimeOfDay,
    twilightTo: TimeOfDay,
    weatherBlockHours: v.picklist([1, 2, 3, 4, 6, 8, 12, 24]),
    blizzardFillsBlock: v.optional(v.boolean(), false),
    airF: whole(-200, 100),
    degrees: v.picklist(['F', 'C']),
    ladder: v.picklist(['2014', '2024']),
    recovery: v.picklist(['all', 'one-level']),
    variantEncumbrance: v.boolean(),
    weatherDiceEachHour: v.boolean(),
    shelterSparesNight: v.optional(v.boolean(), true),
    stormDieEachHour: v.optional(v.boolean(), false),
    driedPoundsADay: amount(0.1, 50),
    freshPoundsADay: amount(0.1, 50),
    hungerFromFirstDay: v.boolean(),
    forcedMarch: v.boolean(),

    dcs: v.pipe(
      each(
        [
          'exposure',
          'mountain',
          'blizzard',
          'separation',
          'search',
          'forcedMarch',
          'firewood',
          'forage',
          'fishing',
          'fishingSave',
          'frigidWater',
          'axebeak',
          'sizeUp',
          'peace',
          'uneasyPeace',
        ],
        Dc,
      ),
      v.check(
        (dcs) => rises(dcs.uneasyPeace, dcs.peace),
        'Full comfort cannot take less than comfort with a complication.',
      ),
    ),
    /** The highest d20 that gives each weather; anything higher is a blizzard. */
    weatherUpTo: v.pipe(
      each(['calm', 'blowing', 'howling'], whole(0, 20)),
      v.check(
        ({ calm, blowing, howling }) => rises(calm, blowing, howling),
        'Keep the d20 in order: calm, then blowing winds, then howling winds.',
      ),
    ),
    windChillF: each(WEATHERS, whole(-200, 0)),
    nightCold: each(['tundra', 'mountain'], NightGround),
    /** Points an hour. */
    warmth: v.object({
      weather: each(WEATHERS, whole(-20, 0)),
      shelter: each(['windbreak', 'canvas-tent', 'fur-tent', 'snow-cave', 'shallow-cave'], whole(0, 20)),
    }),
    /** Miles an hour. A team's row is named for the fewest dogs in it, and 0 means that it cannot go there. */
    speeds: v.object({
      ...each(['foot', 'snowshoes'], each(TERRAINS, amount(0.01, 100))).entries,
      ...each(
        ['dogs1', 'dogs4', 'dogs6', 'dogs8', 'dogs10', 'axebeak', 'horse', 'sledge', 'slowSleds'],
        each(TERRAINS, amount(0, 100)),
      ).entries,
    }),
    dailyDistance: v.object({
      dice: v.object({ count: whole(1, 20), sides: whole(2, 100), bonus: whole(0, 100) }),
      weather: each(WEATHERS, amount(0.01, 10)),
    }),
    animals: v.object({
      /** Every sled and axebeak uses the slowSleds row of speeds. */
      slowSleds: v.boolean(),
      dogPullsPounds: whole(50, 300),
      sledWeightAlwaysCounts: v.boolean(),
      runHours: whole(1, 24),
      troikaMph: amount(0.01, 100),
      feedPounds: each(['dog', 'axebeak', 'horse'], amount(0.1, 200)),
    }),
    shortRests: whole(0, 20),
    dieStepCp: Price,
    packUseCp: Price,
    packItems: listOf(PackEntry, 200),
    packSpells: listOf(Name, 200),
    towns: v.pipe(
      TownRules,
      v.check(
        ({ tripUpTo: { lost, late, half } }) => rises(lost, late, half),
        'Keep the d20 in order: lost, then late, then half found.',
      ),
    ),
    hazards: v.pipe(
      HazardRules,
      v.check(
        ({ burial }) => rises(...Object.values(burial.minutes)),
        'A level under the snow cannot come sooner than the one before it.',
      ),
    ),
    encounters: v.optional(
      v.object({ often: v.picklist(ENCOUNTER_RATES), blizzardDie: v.boolean(), minutes: whole(0, 480) }),
      USUAL_ENCOUNTERS,
    ),
    catalogue: listOf(CatalogueWare, LIMITS.items),
    restrictions: listOf(Restriction, 200),
  }),
  v.readonly(),
);
export type HouseRules = v.InferOutput<typeof HouseRules>;
