import type { Stint } from '../../state/stint';
import { makeCamp } from '../../camp/pitch';
import type { Campaign } from '../../state/campaign';
import { groupBoons } from '../../party/boons';
import { inTown } from '../../map/whereabouts';
import { fireWords } from '../../rest/report';
import { sleepLeft, type Rest } from '../../state/rest';
import { beginRest, endRests } from '../../rest/tally';
import { longRestGains } from '../../rest/long-gains';
import type { Table } from '../../state/table';
import { wake } from '../../rest/long';
import { type Group, partyWord, withItsLost } from '../../state/group';
import { say, joined } from '../../basics/sentences';
import { castForTheNight } from '../party/standing-spells';

function turnIn(c: Campaign, g: Group, table: Table): Rest {
  makeCamp(c, g, table);
  for (const group of withItsLost(c, g)) castForTheNight(c, group, table);
  const details = !table.tell || inTown(c, g) ? [] : groupBoons(c, g, 'shelter');
  table.tell?.({
    kind: 'rest',
    rule: 'rest.long',
    to: 'all',
    text: say`The ${partyWord(c, g)} turns in for a long rest${details.length ? say`, sheltered by ${details}` : ''}.`,
  });
  return beginRest(c, g, 'long');
}

/** Starts a long rest or goes on with one, for `minutes` or to its end. */
export function beginSleep(c: Campaign, g: Group, table: Table, minutes = Infinity): Stint {
  const rest = g.rest ?? turnIn(c, g, table);
  return { kind: 'sleep', from: c.now, until: c.now + Math.min(minutes, sleepLeft(rest)) };
}

/** A rest that has not run out is left interrupted. */
export function endSleep(c: Campaign, g: Group, table: Table): null {
  const { rest } = g;
  if (!rest || sleepLeft(rest) > 0) return null;

  table.tell?.({
    kind: 'rest',
    rule: 'rest.long',
    to: 'all',
    text: joined(['The long rest is over.', fireWords(rest.fire)].filter(Boolean), ' '),
    details: ['Class features come back too.'],
  });
  endRests(c, g, table, (group, night) => {
    group.lastLongRestEnd = c.now;
    wake(c, group, table, night, 'long', longRestGains(c, group, table, night));
  });
  return null;
}
