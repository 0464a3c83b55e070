import { CATALOGUE } from './catalogue';
import { HOUR } from '../../basics/calendar';
import { HAZARD_RULES } from './hazards';
import { TOWN_RULES } from './towns';
import { USUAL_ENCOUNTERS, type HouseRules } from './schema';
import { PACK_ITEMS } from './pack-items';

function cell(dc: number, dice: number): { dc: number; dice: number; flat: number } {
  return { dc, dice, flat: dice ? 0 : 1 };
}

export const ICEWIND_DALE: HouseRules = {
  preset: 'icewind-dale',
  coldAwake: { exposure: true, warmth: false },
  coldAsleep: { exposure: false, camp: true, warmth: false },
  food: 'pounds',
  distance: 'speed',
  rests: { limits: false, comfort: false, stories: false },
  packs: false,
  countFirewood: true,

  calendar: 'harptos',
  mealTime: 18 * HOUR,
  bedtime: 22 * HOUR,
  twilightFrom: 10 * HOUR,
  twilightTo: 14 * HOUR,
  weatherBlockHours: 8,
  blizzardFillsBlock: false,
  airF: -49,
  degrees: 'F',
  ladder: '2014',
  recovery: 'all',
  variantEncumbrance: false,
  weatherDiceEachHour: false,
  shelterSparesNight: true,
  stormDieEachHour: false,
  driedPoundsADay: 2,
  freshPoundsADay: 3,
  hungerFromFirstDay: false,
  forcedMarch: true,

  dcs: {
    exposure: 10,
    mountain: 15,
    blizzard: 15,
    separation: 10,
    search: 15,
    forcedMarch: 10,
    firewood: 10,
    forage: 20,
    fishing: 15,
    fishingSave: 10,
    frigidWater: 10,
    axebeak: 10,
    sizeUp: 12,
    peace: 17,
    uneasyPeace: 10,
  },
  weatherUpTo: { calm: 7, blowing: 14, howling: 18 },
  windChillF: { calm: 0, blowing: -25, howling: -50, 'ice-storm': -80, blizzard: -80 },
  nightCold: {
    tundra: {
      die: 6,
      day: { unprepared: cell(13, 1), clothed: cell(8, 0), warmed: null },
      night: { unprepared: cell(18, 2), clothed: cell(12, 1), warmed: null },
      wind: { blowing: { dc: 2, dice: 1 }, howling: { dc: 4, dice: 2 }, blizzard: { dc: 6, dice: 4 } },
    },
    mountain: {
      die: 8,
      day: { unprepared: cell(18, 1), clothed: cell(10, 0), warmed: null },
      night: { unprepared: cell(22, 2), clothed: cell(16, 1), warmed: cell(8, 0) },
      // The blizzard's 2 dice are as printed, though 4 was likely meant.
      wind: { blowing: { dc: 3, dice: 1 }, howling: { dc: 6, dice: 2 }, blizzard: { dc: 9, dice: 2 } },
    },
  },
  speeds: {
    foot: { road: 1.5, tundra: 1 / 4, mountain: 1 / 8 },
    snowshoes: { road: 1.5, tundra: 1 / 2, mountain: 1 / 4 },
    dogs1: { road: 4, tundra: 3, mountain: 1 },
    dogs4: { road: 5, tundra: 4, mountain: 1 },
    dogs6: { road: 6, tundra: 5, mountain: 1 },
    dogs8: { road: 7, tundra: 6, mountain: 1 },
    dogs10: { road: 8, tundra: 7, mountain: 1 },
    axebeak: { road: 5, tundra: 4, mountain: 1 },
    horse: { road: 3, tundra: 1, mountain: 1 / 2 },
    sledge: { road: 3, tundra: 1, mountain: 0 },
    slowSleds: { road: 3, tundra: 1, mountain: 1 / 2 },
  },
  warmth: {
    weather: { calm: -1, blowing: -1, howling: -2, 'ice-storm': -4, blizzard: -4 },
    shelter: { windbreak: 0, 'canvas-tent': 1, 'fur-tent': 2, 'snow-cave': 2, 'shallow-cave': 2 },
  },
  dailyDistance: {
    dice: { count: 3, sides: 10, bonus: 6 },
    weather: { calm: 1, blowing: 0.8, howling: 0.6, 'ice-storm': 0.3, blizzard: 0.3 },
  },
  animals: {
    slowSleds: false,
    dogPullsPounds: 100,
    sledWeightAlwaysCounts: false,
    runHours: 4,
    troikaMph: 22.5,
    feedPounds: { dog: 4, axebeak: 8, horse: 30 },
  },
  shortRests: 3,
  dieStepCp: 200,
  packUseCp: 2000,
  packItems: PACK_ITEMS,
  packSpells: ['Goodberry', 'Tiny Hut', 'Create Food and Water'],
  towns: TOWN_RULES,
  hazards: HAZARD_RULES,
  encounters: USUAL_ENCOUNTERS,
  catalogue: CATALOGUE,
  restrictions: [],
};
