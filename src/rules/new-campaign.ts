import { newCamp } from './camp/schema';
import type { Campaign, DiceMode } from './campaign';
import { seedStreams } from './dice/generator';
import { NO_COINS } from './gear/schema';
import { newHazards } from './hazards/schema';
import { ICEWIND_DALE } from './house/defaults';
import { DAY, dayOfDate, HOUR } from './time/calendar';
import { newTowns } from './towns/schema';
import { TEN_TOWNS, TEN_TOWNS_ROADS } from './travel/ten-towns';
import { rollAhead } from './weather/sky';

export interface Beginning {
  name: string;
  seed: number;
  at?: string;
  diceMode?: DiceMode;
}

export function newCampaign({ name, seed, at = 'bryn-shander', diceMode = 'app' }: Beginning): Campaign {
  const firstDay = dayOfDate({ year: 1489, month: 'Hammer', day: 1 });
  const [dice, weatherDice] = seedStreams(seed);
  const c: Campaign = {
    name,
    house: ICEWIND_DALE,
    nextId: 1,
    dice,
    diceMode,
    now: firstDay * DAY + 8 * HOUR,
    firstDay,
    sky: { dice: weatherDice, spells: [], aurora: false, lashed: [] },
    doings: [],
    members: [],
    boons: [],
    items: [],
    purse: { ...NO_COINS },
    lastMealDay: firstDay - 1,
    withoutWater: false,
    componentsGp: 0,
    wetSpares: [],
    eatRealFood: false,
    animals: [],
    vehicles: [],
    handling: { shareFreshFood: false, spreadOut: true, togetherMinutes: 0, holdUp: null },
    places: TEN_TOWNS,
    routes: TEN_TOWNS_ROADS,
    at,
    journey: null,
    navigator: null,
    formation: 'loose',
    search: null,
    trailMinutes: 0,
    dailyRoll: null,
    region: { woodDc: null, forageDc: null, forageAdvantage: false },
    camp: newCamp(),
    rota: null,
    rest: null,
    story: null,
    lastRest: null,
    lastLongRestEnd: null,
    towns: newTowns(),
    hazards: newHazards(),
  };
  rollAhead(c);
  return c;
}
