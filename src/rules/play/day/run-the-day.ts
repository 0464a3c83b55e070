import type { Campaign } from '../../state/campaign';
import { giveUpRest } from '../../rest/long';
import { coldestOf } from '../../travel/chill';
import { marchMinutesLeft, whyDogsAreSpent, whyStuck } from './march';
import { march, shelter, USUAL_HABITS, waitOf, type Wait } from './routine';
import { refuse } from '../../basics/refusal';
import { stopClock, type Table, waiveStop } from '../../state/table';
import { minutesUntilBedtime } from '../../camp/bedtime';
import { type Group, partyWord } from '../../state/group';
import { passageUnderWay } from '../../map/whereabouts';
import { makeMove } from './moves';

function waitText(c: Campaign, g: Group, { reason }: Wait): string {
  return reason === 'storm'
    ? `The ${partyWord(c, g)} waits for the storm to pass.`
    : `${coldestOf(c, g)?.name} is too cold to go on, and the ${partyWord(c, g)} shelters.`;
}

/**
 * The marching part of the routine: eight hours on the move, resting the dogs and sheltering as it must. The DM has
 * said to go, so a rest is given up and the night is no bar. It stops where a camp is made for the cold, or at bedtime.
 */
export function runTheDay(c: Campaign, g: Group, table: Table): void {
  if (!marchMinutesLeft(c, g) && passageUnderWay(g))
    refuse(`It is bedtime. The passage goes on while the ${partyWord(c, g)} sleeps.`);
  if (!marchMinutesLeft(c, g))
    refuse(whyDogsAreSpent(c, g) ?? 'The day’s march is done. Make camp, or push on an hour at a time.');
  const stuck = whyStuck(c, g);
  if (stuck) refuse(stuck);
  let told: Wait['reason'] | undefined;
  do {
    const left = marchMinutesLeft(c, g);
    const wait = waitOf(c, g, USUAL_HABITS, left);
    if (wait && g.rest) {
      giveUpRest(c, g, table, {});
      continue;
    }
    if (wait && wait.reason !== told)
      table.tell?.({ kind: 'travel', rule: 'camp.routine', to: 'all', text: waitText(c, g, wait) });
    told = wait?.reason;
    const move = wait ? shelter(c, g, wait) : march(c, g, USUAL_HABITS, left);
    makeMove(c, g, table, move);
    // The routine sees to that itself.
    waiveStop(table, 'dogs-due');
    if (wait && move.type === 'makeCamp') stopClock(table, 'routine', waitText(c, g, wait));
    else if (wait && !minutesUntilBedtime(c))
      stopClock(table, 'routine', `The ${partyWord(c, g)} has sheltered into the night.`);
  } while (!table.stopped && marchMinutesLeft(c, g) && !whyStuck(c, g));
  const spent = whyDogsAreSpent(c, g);
  if (spent) stopClock(table, 'routine', spent);
}
