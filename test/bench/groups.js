import { loadavg } from 'node:os';
import { runCommand } from '../../src/engine/run';
import { nextOnTheWay, USUAL_HABITS } from '../../src/rules/play/day/routine';
import { checkEntries, checkSound } from '../../src/rules/play/integrity';
import { difference } from '../../src/storage/patches';
import { median, secondsFor } from './processor';
import { DAYS, expedition, GROUPS } from './thirty';

const [ROUNDS, REPEATS] = [7, 5];

/** As the engine does it: each step is a checked command on a scratch copy, with its entries and its patches. */
function playDays(start, commandOf) {
  for (let c = start; c.now < start.now + DAYS * 24 * 60;) {
    const { campaign, entries } = runCommand(c, commandOf(c));
    checkEntries(entries);
    checkSound(c, campaign);
    difference(c, campaign);
    c = campaign;
  }
}

function forHours(hours) {
  return ({ now, firstDay }) => {
    const moment = now + hours * 60;
    const date = { calendar: 'days', day: Math.floor(moment / (24 * 60)) - firstDay + 1 };
    return { type: 'travelUntil', until: { kind: 'time', date, time: moment % (24 * 60) } };
  };
}

/** What a DM taps through a day: Run the day, the evening, and the long rest. */
function nextTap(c) {
  const move = nextOnTheWay(c, c.groups[0], USUAL_HABITS);
  return move.type === 'travel' ? { type: 'runTheDay' } : move;
}

const CASES = {
  'An hour a tap': forHours(1),
  'Three taps a day': nextTap,
  'Ten days in one tap': forHours(DAYS * 24),
};

/** The two take turns, and the median round of each is reported. */
function measure(commandOf) {
  const starts = [1, GROUPS].map((groups) => expedition(groups).c);
  const timeOf = (c) =>
    secondsFor(() => {
      for (let i = 0; i < REPEATS; i++) playDays(c, commandOf);
    });
  const rounds = Array.from({ length: ROUNDS }, () => starts.map(timeOf));
  const [one, six] = starts.map((_, i) => (1000 * median(rounds.map((round) => round[i]))) / REPEATS);
  const figure = (value, digits) => Number(value.toFixed(digits));
  return { 'one of 30': figure(one, 1), 'six of 5': figure(six, 1), '× (at most 1.5)': figure(six / one, 2) };
}

const rows = Object.entries(CASES).map(([name, commandOf]) => [name, measure(commandOf)]);
console.log(
  `\nMilliseconds of processor time, on Node ${process.version} at a load of ${loadavg()[0].toFixed(1)}`,
);
console.table(Object.fromEntries(rows));
