import { loadavg } from 'node:os';
import { difference } from '../../src/storage/patches';
import { runCommand } from '../../src/engine/run';
import { Odds } from '../../src/forecast/odds';
import { dealt } from '../../src/forecast/trip';
import { jobMinutesLeft } from '../../src/rules/camp/work';
import { travellers } from '../../src/rules/party/members';
import { nextOnTheWay } from '../../src/rules/play/day/routine';
import { tripOf } from '../forecast/trips';
import { minutesUntilBedtime } from '../../src/rules/camp/bedtime';
import { median, secondsFor } from './processor';
import { parties, ROUNDS, TRIALS, trialsOf } from './trips';

const PLAYED = 20;

/** The routine's next move, cut down to an hour of it. */
function nextHour(c, habits) {
  if (c.groups[0].encounters.meeting) return { type: 'dismissEncounter' };
  const move = nextOnTheWay(c, c.groups[0], habits);
  if (move.type === 'longRest') return { type: 'longRest', interruptAfter: 60 };
  if (move.type === 'travel') return { type: 'travel', minutes: Math.min(60, move.minutes) };
  if (move.type !== 'passEvening') return move;
  if (!c.groups[0].camp.pitched && c.groups[0].at === null) return { type: 'makeCamp' };
  return jobMinutesLeft(c, c.groups[0])
    ? { type: 'doJobs' }
    : { type: 'halt', minutes: Math.min(60, minutesUntilBedtime(c)) };
}

/** As the engine does it: a checked command on a scratch copy, its journal entries and, with `undo`, its patches. */
function playByHand(trip, luck, until, undo) {
  let c = dealt(trip, luck);
  while (c.groups[0].journey && travellers(c, c.groups[0]).length && c.now < until) {
    const command = nextHour(c, trip.habits);
    const answers = {};
    let run = runCommand(c, command);
    for (; run.asks.length; run = runCommand(c, command, answers))
      for (const { key, choices } of run.asks) answers[key] = { kind: 'choice', value: choices[0].value };
    if (undo) difference(c, run.campaign);
    c = run.campaign;
  }
  return (c.now - trip.start.now) / 60;
}

function heapAfter(odds, trips) {
  for (const work = odds.playUpTo(trips); !work.next().done;);
  globalThis.gc();
  return process.memoryUsage().heapUsed / 1024;
}

/** The ways of playing take turns, and the median round of each is reported. */
function measure(trip) {
  const { trials, hours } = trialsOf(trip);
  function byHand(undo) {
    let played = 0;
    const seconds = secondsFor(() => {
      for (const { luck, end } of trials.slice(0, PLAYED)) played += playByHand(trip, luck, end, undo);
    });
    return played / seconds;
  }
  const ways = [
    () => hours / secondsFor(() => Array.from(new Odds(trip).playUpTo(TRIALS))),
    () => byHand(true),
    () => byHand(false),
  ];
  const rounds = Array.from({ length: ROUNDS }, () => ways.map((way) => way()));
  const [forecast, recorded, noUndo] = ways.map((_, i) => median(rounds.map((round) => round[i])));
  const odds = new Odds(trip);
  const heap = heapAfter(odds, TRIALS);
  return {
    'hours a trip': Math.round(hours / TRIALS),
    forecast: Math.round(forecast),
    recorded: Math.round(recorded),
    '× recorded': Number((forecast / recorded).toFixed(1)),
    '× with no undo step': Number((forecast / noUndo).toFixed(1)),
    'kB more at 10× the trips': Math.round(heapAfter(odds, 10 * TRIALS) - heap),
  };
}

const rows = parties().map(([name, party]) => [name, measure(tripOf(party))]);
console.log(`\nParty-hours a second, on Node ${process.version} at a load of ${loadavg()[0].toFixed(1)}`);
console.table(Object.fromEntries(rows));
