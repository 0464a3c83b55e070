import { DAY } from '../basics/calendar';
import { travellers } from '../party/members';
import type { Campaign } from '../state/campaign';
import type { Activity } from '../state/doings';
import type { Coming, Meeting } from '../state/encounters';
import type { Group } from '../state/group';
import { sleepLeft } from '../state/rest';
import { stopClock, type Table } from '../state/table';
import type { TimedRule } from '../state/timed-rule';
import { happensHere, isOn, rollEncountersAhead, rollsEncounters } from './check';
import { meet } from './meeting';

export function stopForEncounter(table: Table): void {
  stopClock(table, 'encounter', 'An encounter stops the clock.');
}

/** In the minute that a long rest ends, everyone is up. */
function doingOf({ rest }: Group, activity: Activity): Meeting['doing'] {
  if (activity === 'travel') return 'moving';
  return activity === 'long-rest' && rest && sleepLeft(rest) > 0 ? 'sleeping' : 'halted';
}

/** What cannot be cut short keeps an encounter waiting until it is over. */
function isBusy(g: Group, activity: Activity): boolean {
  return activity === 'fight' || activity === 'short-rest' || !!g.hazards.scene || !!g.encounters?.meeting;
}

/** The weeks of a winter challenge have monsters of their own. */
function happens(c: Campaign, g: Group, one: Coming): boolean {
  const isWintering = g.hazards.scene?.kind === 'challenge';
  return isOn(c, one) && happensHere(c, g, one) && !isWintering && travellers(c, g).length > 0;
}

function befall(c: Campaign, g: Group, table: Table, activity: Activity, { found }: Coming): void {
  if (table.encounters === 'met') {
    meet(c, g, table, doingOf(g, activity), found);
    stopForEncounter(table);
  } else table.encounters?.(g, activity);
}

/** Meets the first encounter whose minute has come, if the group is free to. Any other waits. */
export function meetWhatIsDue(c: Campaign, g: Group, table: Table, activity: Activity): void {
  const { encounters } = g;
  if (!table.encounters || !encounters?.coming[0] || encounters.coming[0].at > c.now) return;
  const waiting: Coming[] = [];
  for (const one of encounters.coming.filter(({ at }) => at <= c.now)) {
    encounters.coming.shift();
    if (!happens(c, g, one)) continue;
    if (isBusy(g, activity)) waiting.push({ ...one, at: c.now });
    else befall(c, g, table, activity, one);
  }
  if (waiting.length) encounters.coming.unshift(...waiting);
}

export const encountering: TimedRule = {
  inPlay: (c, g, _, table) =>
    !!table.encounters && !g.search && (rollsEncounters(c) || !!g.encounters?.coming.length),
  dueIn(c, g) {
    const { encounters } = g;
    if (!encounters) return Infinity;
    const lastRolled = rollsEncounters(c) ? encounters.toDay * DAY - 1 : Infinity;
    for (const one of encounters.coming)
      if (one.at > c.now && isOn(c, one)) return Math.min(one.at, lastRolled) - c.now;
    return lastRolled - c.now;
  },
  pass(c, g, table, { activity }) {
    meetWhatIsDue(c, g, table, activity);
    rollEncountersAhead(c, g);
  },
};
