import { present, type Tone } from '../parts';
import { sceneName } from '../../rules/hazards/guard';
import { best } from '../../rules/basics/sums';
import { percent } from '../../rules/basics/words';
import type { Odds } from '../../forecast/odds';
import { failuresOf } from './arrival';
import { deadlineChance, safeChance, shortageChance } from './figures';
import { killerOf, type HarmView } from './harms';
import { whenText } from './names';
import { partyOn } from '../../forecast/trip';

export interface Verdict {
  tone: Tone;
  headline: string;
  text: string;
}

type Headline = Omit<Verdict, 'text'>;

const bad = (headline: string): Headline => ({ tone: 'bad', headline });
const warn = (headline: string): Headline => ({ tone: 'warn', headline });

/** How to say that a thing happens on this share of trips. */
function will(share: number): string {
  return share >= 0.95 ? 'will' : share > 0.5 ? 'will likely' : 'may';
}

/** Whether too many trips go wrong even with the packing list aboard. */
function isBeyondPacking(packed: Odds): boolean {
  return safeChance(packed).tone === 'bad';
}

/** What goes wrong on most of the trips that do. */
export function undoingOf(odds: Odds): string {
  const { anyone, fates } = odds;
  if (anyone.dead >= Math.max(fates.stranded, fates.overdue)) return `they die of ${killerOf(odds)}`;
  return fates.stranded >= fates.overdue ? 'they end up stranded' : 'it is too far';
}

function headlineOf(odds: Odds, packed: Odds | null): Headline {
  const safe = safeChance(odds);
  const late = 1 - (deadlineChance(odds)?.share ?? 1);
  const short = shortageChance(odds);
  if (packed && safe.tone === 'bad' && isBeyondPacking(packed))
    return bad(`No packing list makes this trip safe: ${undoingOf(packed)}.`);
  if (odds.fates.arrived < odds.trips / 2) return bad('They will most likely never arrive.');
  if (safe.share < 0.5) return bad('Someone will most likely die on the way.');
  if (safe.tone !== 'good') return { tone: safe.tone, headline: 'They may not all make it.' };
  if (late > 0.5) return bad('They should make it, but not in time.');
  if (late > 0.05) return warn('They should make it, but may be late.');
  if (odds.anyone.down + odds.anyone.wornOut > odds.trips / 4)
    return warn('They should make it, the worse for wear.');
  if (short.tone !== 'good') return warn(`They should make it, but ${will(short.share)} run short.`);
  return { tone: 'good', headline: 'They should make it.' };
}

/** Of a trip that is not safe as it stands. */
function listText(odds: Odds, packed: Odds | null): string | null {
  if (!packed || packed === odds || safeChance(odds).tone === 'good') return null;
  return `${isBeyondPacking(packed) ? 'Even with' : 'With'} the packing list, everyone arrives alive on ${safeChance(packed).text} of trips.`;
}

function timesText({ arrivals, farEnd, trip }: Odds): string | null {
  const [median, slow, there] = [arrivals.at(0.5), arrivals.at(0.9), farEnd.at(0.5)];
  const when = (moment: number): string => whenText(trip.start, moment);
  if (median === Infinity) return null;
  const typically = trip.back
    ? `They typically get there by ${when(there)}, and are back by ${when(median)}.`
    : `They typically arrive by ${when(median)}.`;
  return slow === median || slow === Infinity
    ? typically
    : `${typically} Nine times in ten they are in by ${when(slow)}.`;
}

function harmText(odds: Odds, [worst]: HarmView[]): string | null {
  const { anyone, trips } = odds;
  if (anyone.dead > trips / 20) return `The main cause of death is ${killerOf(odds)}.`;
  if (!worst?.causes[0] || anyone.down + anyone.wornOut <= trips / 20) return null;
  const measure = worst.title.replace(/^\w[a-z]/, (start) => start.toLowerCase());
  return `${worst.causes[0].name}: ${worst.causes[0].text} of all ${measure}.`;
}

function verdictText(odds: Odds, packed: Odds | null, harms: HarmView[]): string {
  const { trips, anyone, stores } = odds;
  const scarcest = best(stores, (store) => store.ranOut);
  const doomed = odds.fates.arrived < 0.9 * trips;
  const scene = sceneName(partyOn(odds.trip));
  return present([
    timesText(odds),
    ...(doomed ? failuresOf(odds) : []),
    anyone.dead > (doomed ? odds.fates.dead : 0) &&
      `Someone dies on ${percent(anyone.dead / trips)} of trips.`,
    scarcest &&
      scarcest.ranOut > 0 &&
      `${scarcest.store.name} ${scarcest.store.use ? 'runs' : 'run'} out on ${percent(scarcest.ranOut / trips)} of trips.`,
    harmText(odds, harms),
    listText(odds, packed),
    scene && `This leaves out the rest of the ${scene} that is under way.`,
  ]).join(' ');
}

/** `packed` is the same trip with the packing list aboard, once that is known. */
export function verdictOf(odds: Odds, packed: Odds | null, harms: HarmView[]): Verdict {
  return { ...headlineOf(odds, packed), text: verdictText(odds, packed, harms) };
}
