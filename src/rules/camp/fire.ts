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
import { needsFire } from './jobs';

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

function minutesOfWood(c: Campaign, holders: readonly string[]): number {
  if (!c.house.countFirewood) return Infinity;
  const { embers, poundsAnHour } = c.camp.fire;
  return Math.floor((embers + (poundsHeld(c, holders, 'firewood') + CRUMB) * HOUR) / poundsAnHour);
}

/** How long the wood on the fire and in the packs will last at the present rate. */
export function woodMinutes(c: Campaign): number {
  return minutesOfWood(c, mainBand(c).holders);
}

/** A fire that has gone out is lit again as soon as it can be. */
export function fireState(
  c: Campaign,
  activity: Activity,
  weather: Weather,
  inCamp: readonly Spot[],
  band = mainBand(c),
): FireState {
  const { plan } = c.camp.fire;
  const forJobs = activity === 'jobs' && inCamp.some((spot) => needsFire(c, spot.member));
  const wanted = forJobs || plan === 'now' || (plan === 'night' && activity === 'long-rest');
  if (!wanted || !c.camp.pitched || activity === 'travel' || inTown(c)) return 'unlit';
  if (!inCamp.some((spot) => fireWorksIn(c, spot.shelter, weather)))
    return inCamp.length ? 'weather' : 'untended';
  if (bandBoons(c, band, 'magic-fire').length) return 'magic';
  if (minutesOfWood(c, band.holders) < 1) return 'no-wood';
  return inCamp.some((spot) => spot.active) ? 'burning' : 'untended';
}

/** Whole pounds go on the fire as they are needed, so the stores never hold a sliver of a log. */
function burn(c: Campaign, holders: readonly string[], minutes: number): void {
  const { fire } = c.camp;
  const needed = fire.poundsAnHour * minutes;
  const added = draw(c, holders, 'firewood', Math.ceil((needed - fire.embers) / HOUR));
  fire.embers = Math.max(0, fire.embers + Math.round(added * HOUR) - needed);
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
  dueIn: (c, { fire, band }) => (band && fire === 'burning' ? minutesOfWood(c, band.holders) : Infinity),
  pass(c, table, { fire, band }, minutes) {
    if (!band || fire !== 'burning' || !c.house.countFirewood) return;
    burn(c, band.holders, minutes);
    if (minutesOfWood(c, band.holders) >= 1) return;
    goOut(c, table, 'no-wood');
    stopClock(table, 'The firewood has run out.');
  },
};
