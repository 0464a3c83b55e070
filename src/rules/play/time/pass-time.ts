import { clockText } from '../../basics/calendar';
import type { Campaign } from '../../state/campaign';
import type { Activity } from '../../state/doings';
import { isSplit, lostOf, type Group } from '../../state/group';
import type { Stint } from '../../state/stint';
import { stopClock, together, type Table } from '../../state/table';
import { activityNow, endStint } from '../stints/stints';
import { activityOf, keepUp, othersThan, settleTheLost } from './other-groups';
import { endStintDue, followOrder, heedStops, setRestAside, takeRestUp } from './standing-orders';
import { endStretches, passStretch, passStretchApart, turnOf } from './turns';

/** Passes time for a party that is whole, or has only lost some of its own, until its groups change. */
function passTogether(c: Campaign, g: Group, table: Table, end: number, activity: Activity): void {
  const { groups } = c;
  const turns = groups.map((one) => turnOf(c, one, table, activityOf(c, one, g, activity)));
  while (c.now < end && !table.stopped && c.groups === groups) passStretch(c, table, turns, end);
}

/** The same for a party that is split, whose other groups go from one stint to the next by their standing orders. */
function passApart(c: Campaign, g: Group, table: Table, end: number, activity: Activity): void {
  const [{ groups }, others] = [c, othersThan(c, g)];
  let turns = groups.map((one) => turnOf(c, one, table, activityOf(c, one, g, activity)));
  const stints = new Map(others.map((other) => [other, other.stint]));

  function renewTurn(other: Group): void {
    const lost = lostOf(c, other);
    if (lost) keepUp(c, lost, other);
    stints.set(other, other.stint);
    turns = turns.map((turn) =>
      turn.about === other ? turnOf(c, turn.g, table, activityOf(c, turn.g, g, activity)) : turn,
    );
  }

  while (c.now < end && !table.stopped && c.groups === groups) {
    const between = others.filter((other) => turns.some((turn) => turn.g === other && !turn.conditions));
    together(table, between, (other) => endStintDue(c, other, table));
    if (!table.stopped) together(table, between, (other) => followOrder(c, other, table));
    if (table.stopped) break;
    for (const other of between) if (other.stint !== stints.get(other)) renewTurn(other);
    passStretchApart(c, table, turns, end);
    for (const other of others) heedStops(c, other, table);
  }
  endStretches(c, table, turns);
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
    (isSplit(c) ? passApart : passTogether)(c, g, table, end, activity);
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
