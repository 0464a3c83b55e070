import type { Campaign } from '../campaign';
import { stopClock, type Table } from '../dice/table';
import { CRUMB, draw } from '../gear/items';
import { poundsHeld } from '../gear/stock';
import { mainBand } from '../party/bands';
import { bandBoons } from '../party/boons';
import { HOUR } from '../time/calendar';
import type { Spot } from '../time/conditions';
import type { Activity } from '../time/schema';
import type { TimedRule } from '../time/timed-rule';
import { inTown } from '../travel/whereabouts';
import { isSevere, type Weather } from '../weather/schema';
import { isCovered, type FireTrouble, type Shelter } from './schema';
import { usesWarmth } from '../cold/warmth';
import { fuelFor, NO_FUEL, type Fuel } from './fuel';

export type FireState = 'unlit' | 'burning' | 'magic' | FireTrouble;

const GOES_OUT: Record<FireTrouble, string> = {
  'no-wood': 'The wood is gone, and the fire dies.',
  untended: 'With nobody tending it, the fire dies.',
  weather: 'The wind puts out the fire.',
};

export function isTrouble(state: FireState): state is FireTrouble {
  return state in GOES_OUT;
}

/** Where warmth is counted, howling winds are too much for a fire with no windbreak. */
export function fireWorksIn(c: Campaign, shelter: Shelter, weather: Weather): boolean {
  if (isCovered(shelter)) return true;
  return !isSevere(weather) && !(weather === 'howling' && shelter === 'open' && usesWarmth(c));
}

/** In pounds, with what is on the fire. There is no end to it where wood is not counted. */
export function woodHeld(c: Campaign, holders: readonly string[] = mainBand(c).holders): number {
  return c.house.countFirewood ? poundsHeld(c, holders, 'firewood') + c.camp.fire.embers / HOUR : Infinity;
}

/** How long the wood will last at so many pounds an hour. */
export function woodMinutes(c: Campaign, poundsAnHour: number, holders?: readonly string[]): number {
  return Math.floor(((woodHeld(c, holders) + CRUMB) * HOUR) / poundsAnHour);
}

/** What the fire is doing, and how it is fed if it burns. One that has gone out is lit again as soon as it can be. */
export function fireNow(
  c: Campaign,
  activity: Activity,
  weather: Weather,
  inCamp: readonly Spot[],
  band = mainBand(c),
): { fire: FireState; fuel: Fuel } {
  if (!c.camp.pitched || inTown(c)) return { fire: 'unlit', fuel: NO_FUEL };
  const served = inCamp.filter((spot) => fireWorksIn(c, spot.shelter, weather));
  const fuel = fuelFor(c, activity, weather, served.length ? served : inCamp);
  function state(): FireState {
    if (!fuel.poundsAnHour) return 'unlit';
    if (!served.length) return inCamp.length ? 'weather' : 'untended';
    if (bandBoons(c, band, 'magic-fire').length) return 'magic';
    if (woodMinutes(c, fuel.poundsAnHour, band.holders) < 1) return 'no-wood';
    return inCamp.some((spot) => spot.active) ? 'burning' : 'untended';
  }
  return { fire: state(), fuel };
}

/** Whole pounds go on the fire as they are needed, so the stores never hold a sliver of a log. */
function burn(c: Campaign, holders: readonly string[], poundMinutes: number): void {
  const { fire } = c.camp;
  const added = draw(c, holders, 'firewood', Math.ceil((poundMinutes - fire.embers) / HOUR));
  fire.embers = Math.max(0, fire.embers + Math.round(added * HOUR) - poundMinutes);
}

function goOut(c: Campaign, table: Table, trouble: FireTrouble): void {
  c.camp.fire.burning = false;
  table.tell?.({ kind: 'camp', rule: 'camp.fire', text: GOES_OUT[trouble] });
}

/** Tells the journal of a fire lit or gone out. Call it before the stretch that `state` describes. */
function tend(c: Campaign, table: Table, state: FireState): void {
  const burning = state === 'burning' || state === 'magic';
  if (burning && !c.camp.fire.burning && table.tell) {
    const magic = state === 'magic' ? bandBoons(c, mainBand(c), 'magic-fire')[0] : undefined;
    table.tell({
      kind: 'camp',
      rule: 'camp.fire',
      text: magic ? `${magic.name} keeps a fire burning.` : 'The fire is lit.',
    });
  }
  if (c.camp.fire.burning && isTrouble(state)) goOut(c, table, state);
  c.camp.fire.burning = burning;
}

export const fire: TimedRule = {
  inPlay: ({ camp }) => camp.pitched || camp.fire.burning,
  begin: (c, table, conditions) => tend(c, table, conditions.fire),
  dueIn: (c, { fire, fuel, band }) =>
    Math.min(fuel.minutes, fire === 'burning' ? woodMinutes(c, fuel.poundsAnHour, band?.holders) : Infinity),
  pass(c, table, { fire, fuel, band }, minutes) {
    if (!band || fire !== 'burning' || !c.house.countFirewood) return;
    burn(c, band.holders, fuel.poundsAnHour * minutes);
    if (woodMinutes(c, fuel.poundsAnHour, band.holders) >= 1) return;
    goOut(c, table, 'no-wood');
    stopClock(table, 'The firewood has run out.');
  },
};
