import { DAY } from '../../rules/basics/calendar';
import { capitalised, counted, pounds } from '../../rules/basics/words';
import type { Odds, StoreOdds } from '../../forecast/odds';
import { firstMorning } from '../../forecast/trial';
import type { Tick } from './arrival';
import type { Chance } from './chances';
import { runOutChance } from './figures';
import { shortDay } from './names';

export interface StoreView {
  name: string;
  runsOut: Chance;
  /** The top of the chart. */
  top: string;
  /** Each morning's 5th, 25th, 50th, 75th and 95th in a hundred, as shares of the top. */
  mornings: number[][];
  ticks: Tick[];
  summary: string;
}

const BANDS = [0.05, 0.25, 0.5, 0.75, 0.95];

function storeView(odds: Odds, tally: StoreOdds): StoreView {
  const { start } = odds.trip;
  const { store, atTheEnd } = tally;
  const amount = (held: number): string => (store.use ? pounds(held) : counted(held, 'step'));
  const mornings = tally.mornings
    .slice(0, Math.max(2, odds.days.at(0.95) + 2))
    .map((morning) => BANDS.map((share) => morning.at(share)));
  const top = Math.max(...mornings.flat());
  const last = mornings.length - 1;
  const dayAt = (index: number): number => firstMorning(start) + (index - 1) * DAY;
  const dry = mornings.findIndex(([, , median]) => median === 0);
  const typical = atTheEnd.at(0.5);
  const middle = Math.floor(last / 2);
  return {
    name: store.name,
    runsOut: runOutChance(odds, tally),
    top: amount(top),
    mornings: mornings.map((bands) => bands.map((held) => held / (top || 1))),
    ticks: [...new Set([0, middle, last])].map((index) => ({
      at: index / last,
      label: index ? capitalised(shortDay(start, dayAt(index))) : 'Now',
    })),
    summary:
      dry === 0
        ? 'They start with none.'
        : typical
          ? `Typically ${amount(typical)} left at the end; on a bad trip, ${amount(atTheEnd.at(0.05))}.`
          : `Typically gone by ${dry > 0 ? shortDay(start, dayAt(dry)) : 'the end'}.`,
  };
}

export function storeViews(odds: Odds): StoreView[] {
  return odds.stores.map((tally) => storeView(odds, tally));
}
