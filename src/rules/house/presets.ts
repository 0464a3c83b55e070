import { ICEWIND_DALE } from './defaults';
import { PRESET_IDS, type HouseRules, type PresetId } from './schema';

interface Preset {
  name: string;
  about: [string, string];
  house: HouseRules;
}

const LIMITED_RESTS = { limits: true, comfort: true, stories: true };

export const PRESETS: Record<PresetId, Preset> = {
  'icewind-dale': {
    name: 'Icewind Dale',
    about: ['Hourly cold saves, and one for each night.', 'Food and firewood go by the pound.'],
    house: ICEWIND_DALE,
  },
  warmth: {
    name: 'Warmth and firewood',
    about: ['Warmth drains, and only a fire gives it back.', 'Each day’s distance is rolled.'],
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
    about: ['Survival Dice and packs, with no pounds to count.', 'Rests are few; comforts stretch them.'],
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
    about: ['Every cold rule at once, and every pound counted.', 'Rests are few, and packs are heavy.'],
    house: {
      ...ICEWIND_DALE,
      preset: 'merciless',
      coldAwake: { exposure: true, warmth: true },
      coldAsleep: { exposure: true, camp: true, warmth: true },
      rests: LIMITED_RESTS,
      packs: true,
    },
  },
};

export const PRESET_CHOICES = PRESET_IDS.map((value) => ({
  value,
  label: PRESETS[value].name,
  about: PRESETS[value].about,
}));

export function presetOf(house: HouseRules): HouseRules {
  return PRESETS[house.preset].house;
}

/** The models become the preset's. Every other setting, table and list that the DM has changed stays changed. */
export function switchedTo(house: HouseRules, preset: PresetId): HouseRules {
  const next = PRESETS[preset].house;
  const { coldAwake, coldAsleep, food, distance, rests, packs, countFirewood } = next;
  const { freshPoundsADay } = house.freshPoundsADay === presetOf(house).freshPoundsADay ? next : house;
  return {
    ...house,
    preset,
    coldAwake,
    coldAsleep,
    food,
    distance,
    rests,
    packs,
    countFirewood,
    freshPoundsADay,
  };
}
