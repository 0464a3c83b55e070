import type { Campaign } from '../../state/campaign';
import { meetWhatIsDue } from '../../encounters/falling-due';
import { passRegardless } from '../time/pass-time';
import { SHORT_REST } from '../../state/rest';
import { beginRest, endRest, endRests, noGains } from '../../rest/tally';
import type { Table } from '../../state/table';
import { type HitDiceToSpend, finishShortRest } from '../../rest/short';
import type { Group } from '../../state/group';

import { say } from '../../basics/sentences';
import { isDying } from '../../party/hit-points';
import { everyoneWith, travellers } from '../../party/members';

function breakOff(c: Campaign, g: Group, table: Table, minutes: number): void {
  const text = say`The short rest is broken off after ${{ minutes }}.`;
  table.tell?.({ kind: 'rest', rule: 'rest.short', to: 'all', text });
  endRests(c, g, table, (group, rest) => {
    const gains = travellers(c, group).map((member) => noGains(c, rest, member));
    endRest(c, group, rest, 'given-up', gains);
  });
}

/** It runs its whole hour, unless someone dies or goes down. */
export function shortRest(c: Campaign, g: Group, table: Table, spending: HitDiceToSpend): void {
  const resters = everyoneWith(c, g).filter((member) => !isDying(member));
  beginRest(c, g, 'short');
  let minutes = 0;
  while (minutes < SHORT_REST && !resters.some((member) => member.dead || isDying(member)))
    minutes += passRegardless(c, g, table, SHORT_REST - minutes, 'short-rest');
  if (minutes < SHORT_REST) breakOff(c, g, table, minutes);
  else finishShortRest(c, g, table, spending);
  meetWhatIsDue(c, g, table, 'halt');
}
