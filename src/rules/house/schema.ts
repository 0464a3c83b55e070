import * as v from 'valibot';
import { amount, each, LIMITS, TimeOfDay, whole } from '../fields';
import { Ware } from '../gear/schema';
import { HazardRules } from '../hazards/house';
import { TownRules } from '../towns/house';
import { TERRAINS } from '../travel/schema';
import { WEATHERS } from '../weather/schema';

const Dc = whole(0, 50);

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
    coldAwake: v.object({ exposure: v.boolean() }),
    coldAsleep: v.object({ exposure: v.boolean(), camp: v.boolean() }),

    calendar: v.picklist(['harptos', 'days']),
    mealTime: TimeOfDay,
    bedtime: TimeOfDay,
    twilightFrom: TimeOfDay,
    twilightTo: TimeOfDay,
    weatherBlockHours: v.picklist([1, 2, 3, 4, 6, 8, 12, 24]),
    airF: whole(-200, 100),
    degrees: v.picklist(['F', 'C']),
    ladder: v.picklist(['2014', '2024']),
    recovery: v.picklist(['all', 'one-level']),
    variantEncumbrance: v.boolean(),
    weatherDiceEachHour: v.boolean(),
    driedPoundsADay: amount(0.1, 50),
    freshPoundsADay: amount(0.1, 50),
    hungerFromFirstDay: v.boolean(),
    forcedMarch: v.boolean(),

    dcs: each(['exposure', 'mountain', 'blizzard', 'separation', 'search', 'forcedMarch'], Dc),
    /** The highest d20 that gives each weather; anything higher is a blizzard. */
    weatherUpTo: each(['calm', 'blowing', 'howling'], whole(0, 20)),
    windChillF: each(WEATHERS, whole(-200, 0)),
    nightCold: each(['tundra', 'mountain'], NightGround),
    /** Miles an hour. */
    speeds: each(['foot', 'snowshoes'], each(TERRAINS, amount(0.01, 100))),
    towns: TownRules,
    hazards: HazardRules,
    catalogue: v.pipe(v.array(Ware), v.maxLength(LIMITS.items)),
  }),
  v.readonly(),
);
export type HouseRules = v.InferOutput<typeof HouseRules>;
