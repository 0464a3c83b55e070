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

export function presetOf(house: HouseRules): HouseRules {
  return PRESETS[house.preset].house;
}

function isRecord(part: unknown): part is Record<string, unknown> {
  return typeof part === 'object' && part !== null && !Array.isArray(part);
}

/** Each value of `own` that is still as it was in `from` becomes the one in `to`. */
function following(own: unknown, from: unknown, to: unknown): unknown {
  if (from === to) return own;
  if (!isRecord(own) || !isRecord(from) || !isRecord(to)) return own === from ? to : own;
  return Object.fromEntries(Object.keys(own).map((key) => [key, following(own[key], from[key], to[key])]));
}

/** The models become the preset's. Every other setting, table and list that the DM has changed stays changed. */
export function switchedTo(house: HouseRules, preset: PresetId): HouseRules {
  const next = PRESETS[preset].house;
  const { coldAwake, coldAsleep, food, distance, rests, packs, countFirewood } = next;
  const models = { coldAwake, coldAsleep, food, distance, rests, packs, countFirewood };
  return { ...(following(house, presetOf(house), next) as HouseRules), ...models };
}
