import { ICEWIND_DALE } from './defaults';
import { PRESET_IDS, type Edition, type HouseRules, type PresetId } from './schema';
import { isRecord } from '../../../text/json';

interface Preset {
  name: string;
  /** What it is like to play. */
  about: string;
  house: HouseRules;
}

const LIMITED_RESTS = { limits: true, comfort: true, stories: true };

export const PRESETS: Record<PresetId, Preset> = {
  'icewind-dale': {
    name: 'Icewind Dale',
    about: 'House rules. Fast sleds, dangerous nights, and food and firewood to count.',
    house: ICEWIND_DALE,
  },
  book: {
    name: 'By the book',
    about: 'The adventure as published. Sleds are slow, and warm clothing is enough.',
    house: {
      ...ICEWIND_DALE,
      preset: 'book',
      coldAsleep: { exposure: true, camp: false, warmth: false },
      countFirewood: false,
      clothingSparesSleepers: true,
      recovery: 'one-level',
      hunger: 'srd',
      freshPoundsADay: 1,
      mountainAvalanches: true,
      animals: {
        ...ICEWIND_DALE.animals,
        slowSleds: true,
        dogPullsPounds: 360,
        sledPounds: 300,
        sledWeightAlwaysCounts: true,
        loneDogPulls: true,
        mushersNeedTraining: false,
        sledSpaceCounts: false,
        runHours: 1,
        fatigue: 'adventure',
        tempers: false,
      },
      towns: {
        ...ICEWIND_DALE.towns,
        pricesCp: { ...ICEWIND_DALE.towns.pricesCp, dogsled: 2000, dog: 5000, axebeak: 5000 },
      },
      encounters: { ...ICEWIND_DALE.encounters, blizzardDie: true },
    },
  },
  warmth: {
    name: 'Warmth and firewood',
    about: 'House rules. Warmth drains until a fire gives it back, and each day’s distance is rolled.',
    house: {
      ...ICEWIND_DALE,
      preset: 'warmth',
      coldAwake: { exposure: false, warmth: true },
      coldAsleep: { exposure: false, camp: false, warmth: true },
      distance: 'daily',
      freshPoundsADay: 2,
    },
  },
  light: {
    name: 'Light bookkeeping',
    about: 'House rules. Dice and packs stand in for supplies, and rests are few.',
    house: {
      ...ICEWIND_DALE,
      preset: 'light',
      coldAsleep: { exposure: true, camp: false, warmth: false },
      food: 'survival-die',
      rests: LIMITED_RESTS,
      packs: true,
      countFirewood: false,
    },
  },
  merciless: {
    name: 'Merciless',
    about: 'House rules. Every cold rule at once, few rests, and all supplies counted.',
    house: {
      ...ICEWIND_DALE,
      preset: 'merciless',
      hazards: { ...ICEWIND_DALE.hazards, slide: { ...ICEWIND_DALE.hazards.slide, mountingDamage: true } },
      coldAwake: { exposure: true, warmth: true },
      coldAsleep: { exposure: true, camp: true, warmth: true },
      rests: LIMITED_RESTS,
      packs: true,
      blizzardFillsBlock: true,
      shelterSparesNight: false,
      stormDieEachHour: true,
    },
  },
};

export const PRESET_CHOICES = PRESET_IDS.map((value) => ({
  value,
  label: PRESETS[value].name,
  about: PRESETS[value].about,
}));

/** An edition brings its own exhaustion ladder, which the DM can then change like any other setting. */
export function inEdition(house: HouseRules, edition: Edition): HouseRules {
  return edition === house.edition ? house : { ...house, edition, ladder: edition };
}

/** The campaign's preset, or another, in the campaign's edition. */
export function presetOf(house: HouseRules, preset = house.preset): HouseRules {
  return inEdition(PRESETS[preset].house, house.edition);
}

/** Each value of `own` that is still as it was in `from` becomes the one in `to`. */
function following(own: unknown, from: unknown, to: unknown): unknown {
  if (from === to) return own;
  if (!isRecord(own) || !isRecord(from) || !isRecord(to)) return own === from ? to : own;
  return Object.fromEntries(Object.keys(own).map((key) => [key, following(own[key], from[key], to[key])]));
}

/** The models become the preset's. Every other setting, table and list that the DM has changed stays changed. */
export function switchedTo(house: HouseRules, preset: PresetId): HouseRules {
  const next = presetOf(house, preset);
  const { coldAwake, coldAsleep, food, distance, rests, packs, countFirewood } = next;
  const models = { coldAwake, coldAsleep, food, distance, rests, packs, countFirewood };
  return { ...(following(house, presetOf(house), next) as HouseRules), ...models };
}
