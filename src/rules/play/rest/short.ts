import type { Campaign } from '../../state/campaign';
import { meetWhatIsDue } from '../../encounters/falling-due';
import { passTime } from '../time/pass-time';
import { SHORT_REST } from '../../state/rest';
import { beginRest, endRest, endRests, noGains } from '../../rest/tally';
import type { Table } from '../../state/table';
import { shortRestGains, type HitDiceToSpend } from '../../rest/short';
import { withItsLost, type Group } from '../../state/group';

import { say } from '../../basics/sentences';
import { isDying } from '../../party/hit-points';
import { everyoneWith, travellers } from '../../party/members';

function finish(c: Campaign, g: Group, table: Table, spending: HitDiceToSpend): void {
  table.tell?.({ kind: 'rest', rule: 'rest.short', to: 'all', text: 'The party finishes a short rest.' });
  endRests(c, g, table, (group, rest) =>
    endRest(c, group, rest, 'short', [...shortRestGains(c, group, table, rest, spending).values()]),
  );
}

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
    minutes += passTime(c, g, table, SHORT_REST - minutes, 'short-rest');
  if (minutes < SHORT_REST) breakOff(c, g, table, minutes);
  else finish(c, g, table, spending);
  meetWhatIsDue(c, g, table, 'halt');
}

/** The last `minutes` of a dogs' halt that has lasted an hour by its end. It stops for whatever stops any halt. */
export function restWithTheDogs(c: Campaign, g: Group, table: Table, minutes: number): void {
  beginRest(c, g, 'short').from = c.now + minutes - SHORT_REST;
  if (passTime(c, g, table, minutes, 'dogs-rest') === minutes) finish(c, g, table, {});
  else for (const group of withItsLost(c, g)) group.rest = null;
}
