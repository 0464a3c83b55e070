import { isHeldUp } from '../../animals/axebeaks';
import { refuse } from '../../basics/refusal';
import { say } from '../../basics/sentences';
import { breakCamp } from '../../camp/pitch';
import { lengthOf } from '../../map/legs';
import { publicName } from '../../map/position';
import { destinationOf, placeById, placeHere } from '../../map/whereabouts';
import { giveUpRest } from '../../rest/long';
import type { Campaign } from '../../state/campaign';
import { lostOf, type Group, partyWord } from '../../state/group';
import type { Stint, StintOf } from '../../state/stint';
import type { Table } from '../../state/table';
import { STEPS_A_MILE } from '../../state/travel';

/** For a group that is not stuck. */
export function beginMarch(c: Campaign, g: Group, table: Table, minutes: number): Stint | null {
  const journey = g.journey ?? refuse('Choose a destination first.');
  if (g.rest) {
    giveUpRest(c, g, table, {});
    // The cold of a rest given up can bring someone down, which the DM must see before the party moves.
    if (table.stopped) return null;
  }

  breakCamp(c, g, table);
  const here = placeHere(c, g);
  if (here)
    table.tell?.({
      kind: 'travel',
      rule: 'travel.roads',
      bearings: 'sure',
      to: 'all',
      weight: 'notable',
      beat: { deed: 'left', name: here.name },
      text: say`The ${partyWord(c, g)} leaves ${here} for ${{ name: publicName(c, placeById(c, destinationOf(journey))) }}.`,
    });
  journey.setOutAt ??= c.now;

  const waiting = !!lostOf(c, g) || isHeldUp(g);
  const goal = lengthOf(journey.legs);
  return { kind: 'march', from: c.now, until: c.now + minutes, covered: journey.covered, goal, waiting };
}

export function endMarch(c: Campaign, g: Group, table: Table, stint: StintOf<'march'>): null {
  const gained = ((g.journey?.covered ?? stint.goal) - stint.covered) / STEPS_A_MILE;
  if (!table.tell || (stint.waiting && !gained)) return null;
  const passed = { minutes: c.now - stint.from };
  const text =
    gained > 0
      ? say`The ${partyWord(c, g)} has covered ${{ miles: gained }} in ${passed}.`
      : say`${passed} on the trail, and no ground gained.`;
  table.tell({ kind: 'travel', rule: 'travel.speed', to: 'dm', text });
  return null;
}
