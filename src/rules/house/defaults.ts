import { CATALOGUE } from '../gear/catalogue';
import { HOUR } from '../time/calendar';
import { HAZARD_RULES } from '../hazards/house';
import { TOWN_RULES } from '../towns/house';
import type { HouseRules } from './schema';

function cell(dc: number, dice: number): { dc: number; dice: number; flat: number } {
  return { dc, dice, flat: dice ? 0 : 1 };
}

export const ICEWIND_DALE: HouseRules = {
  coldAwake: { exposure: true },
  coldAsleep: { exposure: false, camp: true },

  calendar: 'harptos',
  mealTime: 18 * HOUR,
  bedtime: 22 * HOUR,
  twilightFrom: 10 * HOUR,
  twilightTo: 14 * HOUR,
  weatherBlockHours: 8,
  airF: -49,
  degrees: 'F',
  ladder: '2014',
  recovery: 'all',
  variantEncumbrance: false,
  weatherDiceEachHour: false,
  driedPoundsADay: 2,
  freshPoundsADay: 3,
  hungerFromFirstDay: false,
  forcedMarch: true,

  dcs: { exposure: 10, mountain: 15, blizzard: 15, separation: 10, search: 15, forcedMarch: 10 },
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
  },
  towns: TOWN_RULES,
  hazards: HAZARD_RULES,
  catalogue: CATALOGUE,
};
