import { DOGS_ARE_DUE } from '../animals/fatigue';
import type { Campaign } from '../campaign';
import { refuse } from '../command';
import { stopClock, type Table } from '../dice/table';
import { giveUpRest } from '../rest/long';
import { coldestOf } from './chill';
import { marchMinutesLeft, minutesUntilBedtime, whyDogsAreSpent, whyStuck } from './day';
import { makeMove, march, shelter, USUAL_HABITS, waitOf, type Wait } from './routine';

function waitText(c: Campaign, { reason }: Wait): string {
  return reason === 'storm'
    ? 'The party waits for the storm to pass.'
    : `${coldestOf(c)?.name} is too cold to go on, and the party shelters.`;
}

/**
 * The marching part of the routine: eight hours on the move, resting the dogs and sheltering as it must. The DM has
 * said to go, so a rest is given up and the night is no bar. It stops where a camp is made for the cold, or at bedtime.
 */
export function runTheDay(c: Campaign, table: Table): void {
  if (!marchMinutesLeft(c))
    refuse(whyDogsAreSpent(c) ?? 'The day’s march is done. Make camp, or push on an hour at a time.');
  const stuck = whyStuck(c);
  if (stuck) refuse(stuck);
  let told: Wait['reason'] | undefined;
  do {
    const left = marchMinutesLeft(c);
    const wait = waitOf(c, USUAL_HABITS, left);
    if (wait && c.rest) {
      giveUpRest(c, table, {});
      continue;
    }
    if (wait && wait.reason !== told)
      table.tell?.({ kind: 'travel', rule: 'camp.routine', text: waitText(c, wait) });
    told = wait?.reason;
    const move = wait ? shelter(c, wait) : march(c, USUAL_HABITS, left);
    makeMove(c, table, move);
    // The routine sees to that itself.
    table.stopped = table.stopped?.replace(DOGS_ARE_DUE, '').trim() || null;
    if (wait && move.type === 'makeCamp') stopClock(table, waitText(c, wait));
    else if (wait && !minutesUntilBedtime(c)) stopClock(table, 'The party has sheltered into the night.');
  } while (!table.stopped && marchMinutesLeft(c) && !whyStuck(c));
  const spent = whyDogsAreSpent(c);
  if (spent) stopClock(table, spent);
}
