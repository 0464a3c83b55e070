import { clockText } from '../../basics/calendar';
import type { Campaign } from '../../state/campaign';
import type { Activity } from '../../state/doings';
import { lostOf, type Group } from '../../state/group';
import type { Stint } from '../../state/stint';
import { stopClock, together, type Table } from '../../state/table';
import { activityNow, endStint } from '../stints/stints';
import { activityOf, keepUp, othersThan, settleTheLost } from './other-groups';
import { endStintDue, followOrder, heedStops, setRestAside, takeRestUp } from './standing-orders';
import { endStretches, passStretch, turnOf, type Turn } from './turns';

/** Passes time until the groups change. The `others` go from one stint to the next by their standing orders. */
function passTurns(c: Campaign, g: Group, table: Table, end: number, activity: Activity): void {
  const { groups } = c;
  const others = othersThan(c, g);
  const turnFor = (one: Group): Turn => turnOf(c, one, table, activityOf(c, one, g, activity));
  let turns = groups.map(turnFor);
  while (c.now < end && !table.stopped && c.groups === groups) {
    if (others.length) turns = afterOrders(c, table, others, turns, turnFor);
    if (table.stopped) break;
    passStretch(c, table, turns, end);
    for (const other of others) heedStops(c, other, table);
  }
  if (others.length) endStretches(c, table, turns);
}

/** Has those of the `others` that are between stretches go on to their next stint, and gives them and their lost new turns. */
function afterOrders(
  c: Campaign,
  table: Table,
  others: Group[],
  turns: Turn[],
  turnFor: (one: Group) => Turn,
): Turn[] {
  const between = turns.filter(({ g, conditions }) => !conditions && others.includes(g));
  together(table, between, ({ g }) => endStintDue(c, g, table));
  if (!table.stopped) together(table, between, ({ g }) => followOrder(c, g, table));
  if (table.stopped) return turns;
  const begun = between.filter(({ g, stint }) => g.stint !== stint).map(({ g }) => g);
  for (const other of begun) {
    const lost = lostOf(c, other);
    if (lost) keepUp(c, lost, other);
  }
  return turns.map((turn) => (turn.about && begun.includes(turn.about) ? turnFor(turn.g) : turn));
}

/**
 * The one way that the clock moves. It moves for every group, with `g` at the activity given. It stops early when a
 * rule calls for the DM, and gives the minutes that passed. What `finish` rolls is asked with the others' last rolls.
 */
export function passTime(
  c: Campaign,
  g: Group,
  table: Table,
  minutes: number,
  activity: Activity,
  finish?: () => void,
): number {
  const start = c.now;
  const alarm = table.alarm !== undefined && table.alarm > start ? table.alarm : Infinity;
  const end = Math.min(start + minutes, alarm);
  const earlier = table.stopped;
  const others = othersThan(c, g);
  table.stopped = null;
  // Only a look ahead can come here with one, since a command has ended it.
  g.stint = null;
  others.forEach(takeRestUp);
  while (c.now < end && !table.stopped) {
    settleTheLost(c, table);
    passTurns(c, g, table, end, activity);
  }
  if (c.now === alarm) stopClock(table, 'alarm', `It is ${clockText(alarm)}.`);
  if (earlier) table.stopped = [...earlier, ...(table.stopped ?? [])];
  if (others.length) finishTogether(c, g, table, others, finish);
  else finish?.();
  return c.now - start;
}

function finishTogether(c: Campaign, g: Group, table: Table, others: Group[], finish?: () => void): void {
  together(table, [...others, g], (one) => {
    if (one !== g) return endStintDue(c, one, table);
    table.about = g;
    finish?.();
  });
  for (const other of others) setRestAside(c, other);
}

/** One step of what goes on whatever stops the clock. The DM hears of an event only at the end, so its news bears the time. */
export function passRegardless(
  c: Campaign,
  g: Group,
  table: Table,
  minutes: number,
  activity: Activity,
): number {
  const earlier = table.stopped ?? [];
  const passed = passTime(c, g, table, minutes, activity);
  if (passed < minutes)
    table.stopped &&= table.stopped.map((stop) =>
      stop.kind === 'event' && !earlier.includes(stop)
        ? { ...stop, text: `At ${clockText(c.now)}: ${stop.text}` }
        : stop,
    );
  return passed;
}

/** For a span that cannot be cut short, such as a fight. The DM still hears every reason to stop. */
export function passAllOf(c: Campaign, g: Group, table: Table, minutes: number, activity: Activity): void {
  for (let left = minutes; left > 0;) left -= passRegardless(c, g, table, left, activity);
}

/** Plays a stint by hand, and any that it leads on to. */
export function passStint(c: Campaign, g: Group, table: Table, first: Stint | null): void {
  let next = first;
  while (next) {
    const stint = next;
    passTime(c, g, table, stint.until - c.now, activityNow(g, stint), () => {
      next = endStint(c, g, table, stint);
    });
  }
}
