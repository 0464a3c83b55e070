import { stopForEncounter } from '../rules/encounters/falling-due';
import type { Move } from '../rules/play/day/routine';
import type { Campaign } from '../rules/state/campaign';
import type { Group } from '../rules/state/group';
import type { Table } from '../rules/state/table';

export interface Allowance {
  count: number;
  /** A halt for what is left of an encounter, if anything is. */
  holdUp(): Move | null;
}

/**
 * Has `table` count a trip's encounters, and fight none. One holds up a march or a night's rest for the set minutes;
 * a party that is sitting in camp spends them as it would have anyway.
 */
export function allowForEncounters(c: Campaign, g: Group, table: Table): Allowance {
  let until = c.now;
  const allowance: Allowance = {
    count: 0,
    holdUp: () => (c.now < until ? { type: 'halt', minutes: until - c.now } : null),
  };
  table.encounters = (met, activity) => {
    if (met !== g) return;
    allowance.count += 1;
    table.tell?.({
      kind: 'encounter',
      rule: 'encounter.meeting',
      to: 'dm',
      text: 'There is an encounter.',
    });
    if (activity !== 'travel' && activity !== 'long-rest' && c.now >= until) return;
    until = Math.max(until, c.now) + c.house.encounters.minutes;
    stopForEncounter(table);
  };
  return allowance;
}
