import type { Campaign } from '../state/campaign';
import { CRUMB, draw } from '../gear/items';
import { poundsHeld } from '../gear/stock';
import { bandOf } from '../party/bands';
import { bandBoons, groupBoons } from '../party/boons';
import { HOUR } from '../basics/calendar';
import type { Activity } from '../state/doings';
import type { TimedRule } from '../state/timed-rule';
import { inTown } from '../map/whereabouts';
import { isSevere, type Weather } from '../state/weather';
import { isCovered, type FireTrouble, type Shelter } from '../state/camp';
import { fuelFor, NO_FUEL } from './fuel';
import { stopClock, type Table } from '../state/table';
import type { Fuel, Spot, FireState } from '../state/conditions';
import { usesWarmth } from '../state/house/models';
import type { Group } from '../state/group';
import { say } from '../basics/sentences';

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
export function woodHeld(c: Campaign, g: Group, holders: readonly string[] = bandOf(c, g).holders): number {
  return c.house.countFirewood ? poundsHeld(c, holders, 'firewood') + g.camp.fire.embers / HOUR : Infinity;
}

/** How long the wood will last at so many pounds an hour. */
export function woodMinutes(
  c: Campaign,
  g: Group,
  poundsAnHour: number,
  holders?: readonly string[],
): number {
  return Math.floor(((woodHeld(c, g, holders) + CRUMB) * HOUR) / poundsAnHour);
}

/** What the fire is doing, and how it is fed if it burns. One that has gone out is lit again as soon as it can be. */
export function fireNow(
  c: Campaign,
  g: Group,
  activity: Activity,
  weather: Weather,
  inCamp: readonly Spot[],
  band = bandOf(c, g),
): { fire: FireState; fuel: Fuel } {
  if (!g.camp.pitched || inTown(c, g)) return { fire: 'unlit', fuel: NO_FUEL };
  const served = inCamp.filter((spot) => fireWorksIn(c, spot.shelter, weather));
  const fuel = fuelFor(c, g, activity, weather, served.length ? served : inCamp);
  function state(): FireState {
    if (!fuel.poundsAnHour) return 'unlit';
    if (!served.length) return inCamp.length ? 'weather' : 'untended';
    if (bandBoons(c, band, 'magic-fire').length) return 'magic';
    if (woodMinutes(c, g, fuel.poundsAnHour, band.holders) < 1) return 'no-wood';
    return inCamp.some((spot) => spot.active) ? 'burning' : 'untended';
  }
  return { fire: state(), fuel };
}

/** Whole pounds go on the fire as they are needed, so the stores never hold a sliver of a log. */
function burn(c: Campaign, g: Group, holders: readonly string[], poundMinutes: number): void {
  const { fire } = g.camp;
  const added = draw(c, holders, 'firewood', Math.ceil((poundMinutes - fire.embers) / HOUR));
  fire.embers = Math.max(0, fire.embers + Math.round(added * HOUR) - poundMinutes);
}

function goOut(g: Group, table: Table, trouble: FireTrouble): void {
  g.camp.fire.burning = false;
  table.tell?.({ kind: 'camp', rule: 'camp.fire', to: 'all', text: GOES_OUT[trouble] });
}

/** Tells the journal of a fire lit or gone out. Call it before the stretch that `state` describes. */
function tend(c: Campaign, g: Group, table: Table, state: FireState): void {
  const burning = state === 'burning' || state === 'magic';
  if (burning && !g.camp.fire.burning && table.tell) {
    const magic = state === 'magic' ? groupBoons(c, g, 'magic-fire')[0] : undefined;
    table.tell({
      kind: 'camp',
      rule: 'camp.fire',
      to: 'all',
      text: magic ? say`${magic} keeps a fire burning.` : 'The fire is lit.',
    });
  }
  if (g.camp.fire.burning && isTrouble(state)) goOut(g, table, state);
  g.camp.fire.burning = burning;
}

export const fire: TimedRule = {
  inPlay: (_c, { camp }) => camp.pitched || camp.fire.burning,
  begin: (c, g, table, conditions) => tend(c, g, table, conditions.fire),
  dueIn: (c, g, { fire, fuel, band }) =>
    Math.min(
      fuel.minutes,
      fire === 'burning' ? woodMinutes(c, g, fuel.poundsAnHour, band?.holders) : Infinity,
    ),
  pass(c, g, table, { fire, fuel, band }, minutes) {
    if (!band || fire !== 'burning' || !c.house.countFirewood) return;
    burn(c, g, band.holders, fuel.poundsAnHour * minutes);
    if (woodMinutes(c, g, fuel.poundsAnHour, band.holders) >= 1) return;
    goOut(g, table, 'no-wood');
    stopClock(table, 'supplies', 'The firewood has run out.');
  },
};
