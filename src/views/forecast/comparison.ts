import { present, type Tone } from '../parts';
import type { Campaign } from '../../rules/state/campaign';
import { coinText, capitalised, counted, listed, names as namesOf, plural } from '../../rules/basics/words';
import type { Compared, Forecast } from '../../forecast/forecast';
import type { Odds } from '../../forecast/odds';
import { marginOf } from '../../forecast/spread';
import { walkersOf } from '../../forecast/teams';
import { WORN_OUT } from '../../forecast/trial';
import type { Chance } from './chances';
import { animalChance, deadlineChance, riskChances, safeChance, shortageChance } from './figures';
import { optionName, whenText } from './names';
import { animalsOnTrip } from '../../rules/party/roster';
import { mainGroup, type Group } from '../../rules/state/group';
import { partyOn } from '../../forecast/trip';

export interface Cell {
  text: string;
  tone: Tone;
  /** Clearly better than some other column, and clearly bettered by none. */
  best: boolean;
}

export interface Comparison {
  /** The plan itself comes first. */
  names: string[];
  /** A null cell is still being worked out. */
  rows: { label: string; cells: (Cell | null)[] }[];
}

/** Lower scores are better, but a difference within `slack` may be only luck. */
type Scored = Omit<Cell, 'best'> & { score: number; slack: number };
type Row = [label: string, read: (column: Compared) => Scored | null];

function chanceRow(label: string, read: (odds: Odds) => Chance | null | undefined, sign = 1): Row {
  return [
    label,
    ({ odds }) => {
      const chance = read(odds);
      return chance
        ? { text: chance.text, tone: chance.tone, score: sign * chance.share, slack: marginOf(odds.trips) }
        : null;
    },
  ];
}

function timeRow(label: string, share: number): Row {
  return [
    label,
    ({ odds }) => {
      const score = odds.arrivals.at(share);
      const slack = score === Infinity ? 0 : (score - odds.trip.leaveAt) * marginOf(odds.trips);
      return { text: capitalised(whenText(odds.trip.start, score)), tone: 'plain', score, slack };
    },
  ];
}

/** "2 sleds and 10 dogs; Ada walks". */
function meansText(c: Campaign, g: Group): string {
  const kinds = [...c.vehicles.filter(({ leftAt }) => leftAt === null), ...animalsOnTrip(c, g)].map(
    ({ kind }) => (kind === 'dogsled' ? 'sled' : kind.replace('-', ' ')),
  );
  if (!kinds.length) return 'On foot';
  const means = [...new Set(kinds)].map((kind) => counted(kinds.filter((one) => one === kind).length, kind));
  const walkers = walkersOf(c, g);
  return `${listed(means)}${walkers.length ? `; ${namesOf(walkers)} ${plural(walkers.length, 'walks', 'walk')}` : ''}`;
}

const ROWS: Row[] = [
  chanceRow('Everyone arrives alive', safeChance, -1),
  chanceRow('In time', deadlineChance, -1),
  timeRow('Half are in by', 0.5),
  timeRow('9 in 10 by', 0.9),
  chanceRow('A store runs out', shortageChance),
  chanceRow(`Someone reaches exhaustion ${WORN_OUT}`, (odds) => riskChances(odds, odds.anyone, '')[0]),
  chanceRow('Someone falls to 0 HP', (odds) => riskChances(odds, odds.anyone, '')[1]),
  chanceRow('An animal is lost', animalChance),
  [
    'Means of travel',
    ({ odds }) => ({
      text: meansText(odds.trip.start, partyOn(odds.trip)),
      tone: 'plain',
      score: 0,
      slack: 0,
    }),
  ],
  ['Costs', ({ cp }) => ({ text: cp ? coinText(cp) : 'Nothing', tone: 'plain', score: 0, slack: 0 })],
];

export function comparisonOf({ campaign, plan, odds, compared }: Forecast): Comparison {
  const columns = [{ odds, cp: 0 }, ...compared];
  const names = [
    'As planned',
    ...plan.options.map((option) => optionName(campaign, mainGroup(campaign), option)),
  ];
  const rows = ROWS.flatMap(([label, read]) => {
    const scored = columns.map(read);
    const scores = present(scored).map(({ score }) => score);
    const [least, most] = [Math.min(...scores), Math.max(...scores)];
    const cells = names.map((_, i): Cell | null => {
      const cell = scored[i];
      if (!cell) return cell === null ? { text: '–', tone: 'plain', best: false } : null;
      const { text, tone, score, slack } = cell;
      return { text, tone, best: score - least <= slack && most - score > slack };
    });
    return scores.length ? { label, cells } : [];
  });
  return { names, rows };
}
