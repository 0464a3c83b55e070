import type { Campaign, DiceMode } from '../state/campaign';
import { seedStreams } from '../basics/dice/generator';
import { ICEWIND_DALE } from '../state/house/defaults';
import { DAY, dayOfDate, HOUR } from '../basics/calendar';
import { newTowns } from '../state/towns';
import { emptyMap, THE_DALE } from '../map/dale';
import { rollAhead } from '../weather/sky';
import { newGroup } from '../state/group';
import { STARTER_TABLES } from '../state/starter-tables/starters';
import { BLANK_CALENDAR } from '../events/dates';
import { USUAL_UNITS } from '../state/units';

export interface Beginning {
  name: string;
  seed: number;
  at?: string;
  /** The name of the one town on a map that is otherwise empty, in place of the Dale. */
  home?: string;
  diceMode?: DiceMode;
}

export function newCampaign({
  name,
  seed,
  home,
  at = home ? 'home' : 'bryn-shander',
  diceMode = 'app',
}: Beginning): Campaign {
  const firstDay = dayOfDate({ year: 1489, month: 'Hammer', day: 1 });
  const [dice, weatherDice] = seedStreams(seed);
  const c: Campaign = {
    name,
    house: ICEWIND_DALE,
    nextId: 1,
    dice,
    diceMode,
    units: USUAL_UNITS,
    now: firstDay * DAY + 8 * HOUR,
    firstDay,
    sky: { dice: weatherDice, spells: [], aurora: false, lashed: [] },
    groups: [newGroup({ id: 'party', name: 'The party', at, lastMealDay: firstDay - 1 })],
    arrangements: [],
    members: [],
    boons: [],
    items: [],
    animals: [],
    vehicles: [],
    ...(home ? emptyMap(at, home) : THE_DALE),
    picture: null,
    ...BLANK_CALENDAR,
    formerGroups: [],
    pinned: [],
    evening: null,
    towns: newTowns(),
    offerEncounters: false,
    tables: STARTER_TABLES,
  };
  rollAhead(c);
  return c;
}
