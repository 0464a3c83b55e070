import { say } from '../basics/sentences';
import type { Campaign } from '../state/campaign';
import type { Group } from '../state/group';
import { plays2024 } from '../state/house/models';
import type { Rest } from '../state/rest';
import type { Table } from '../state/table';
import type { TimedRule } from '../state/timed-rule';

export function tellInterruption(table: Table, { minutes }: Rest): void {
  table.tell?.({
    kind: 'rest',
    rule: 'rest.long',
    to: 'all',
    text: say`The rest is interrupted after ${{ minutes }}.`,
  });
}

/** The sleepers are roused, which in 2024 costs an hour. All that happens before they sleep again is one interruption. */
export function breakRest(c: Campaign, { rest, search }: Group, table: Table): void {
  if (!plays2024(c) || rest?.kind !== 'long' || rest.brokenAt?.includes(rest.minutes)) return;
  rest.brokenAt = [...(rest.brokenAt ?? []), rest.minutes];
  // The lost sleep as long as their searchers, whose entry stands for both.
  if (!search)
    table.tell?.({ kind: 'rest', rule: 'rest.long', to: 'all', text: 'The rest will take an hour more.' });
}

/** Time spent on anything else breaks a long rest, from its first minute. A clock that only stops for the DM does not. */
export const rousing: TimedRule = {
  inPlay: (c, g, activity) => g.rest?.kind === 'long' && activity !== 'long-rest' && plays2024(c),
  begin: breakRest,
};
