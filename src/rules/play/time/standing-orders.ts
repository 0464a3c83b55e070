import { swimmers } from '../../cold/frigid';
import { isDying } from '../../party/hit-points';
import { everyoneWith } from '../../party/members';
import type { Campaign } from '../../state/campaign';
import type { Group } from '../../state/group';
import { onBehalfOf, speakingOf, waiveStop, type Table, stopClock } from '../../state/table';
import { nextOnTheWay, nextWhileStaying, USUAL_HABITS, waiveWayside } from '../day/routine';
import { beginMove } from '../stints/begin-move';
import { dropShortRest } from '../stints/dogs';
import { endStint } from '../stints/stints';
import { whyStuck } from '../day/march';

function isTravellingOn(g: Group): boolean {
  return g.order === 'travel' && !!g.journey;
}

/**
 * It can be left so only through what cannot be cut short, such as another group's fight. It stands still until the DM
 * comes, but an encounter rouses no sleepers until it is played.
 */
function needsTheDm(c: Campaign, g: Group): boolean {
  const everyone = everyoneWith(c, g);
  const meeting = g.encounters?.meeting;
  return (
    !everyone.length ||
    !!g.hazards.scene ||
    (!!meeting && (meeting.isPlaying || !g.rest)) ||
    everyone.some(isDying) ||
    swimmers(c, g).some(({ soaking }) => soaking?.leftToTheDice)
  );
}

/** Settles what the group has come to the end of. */
export function endStintDue(c: Campaign, g: Group, table: Table): void {
  onBehalfOf(table, g, () => {
    while (g.stint && c.now >= g.stint.until) g.stint = endStint(c, g, table, g.stint);
  });
}

/** The DM hears once that a group cannot do as it was told. After that it camps until it can. */
function reportIfStuck(c: Campaign, g: Group, table: Table): boolean {
  const why = isTravellingOn(g) ? whyStuck(c, g) : null;
  const isNews = why !== null && !g.isStuck;
  g.isStuck = why !== null;
  if (isNews) stopClock(table, 'routine', why);
  return isNews;
}

/** Begins what the routine does next, for a group that is in the midst of nothing. */
export function followOrder(c: Campaign, g: Group, table: Table): void {
  onBehalfOf(table, g, () => {
    while (!g.stint && !table.stopped && !needsTheDm(c, g) && !reportIfStuck(c, g, table)) {
      const move = isTravellingOn(g)
        ? nextOnTheWay(c, g, USUAL_HABITS, g.isStuck)
        : nextWhileStaying(c, g, USUAL_HABITS);
      g.stint = beginMove(c, g, table, move);
      endStintDue(c, g, table);
    }
  });
}

/** A stop of its own makes a group think again, as it would end the DM's step. What the routine sees to, the DM is spared. */
export function heedStops(c: Campaign, g: Group, table: Table): void {
  if (!table.stopped?.some(({ group }) => group?.id === g.id)) return;
  speakingOf(table, g, () => {
    if (g.stint) g.stint = endStint(c, g, table, g.stint);
    waiveWayside(c, g, table);
    if (!isTravellingOn(g)) waiveStop(table, 'blizzard');
  });
}

/** A short rest is never left under way between commands, so one that doubles with a dogs' halt waits in its stint. */
export function setRestAside(c: Campaign, g: Group): void {
  if (g.stint?.kind !== 'dogs-and-rest') return;
  g.stint.rest = g.rest;
  dropShortRest(c, g);
}

export function takeRestUp(g: Group): void {
  if (g.stint?.kind === 'dogs-and-rest' && g.stint.rest) [g.rest, g.stint.rest] = [g.stint.rest, null];
}

/** The DM takes a group in hand, so what it was doing under its order ends here. A long rest is kept, to be gone on with. */
export function takeInHand(c: Campaign, g: Group, table: Table): void {
  const { stint } = g;
  g.stint = null;
  if (stint) onBehalfOf(table, g, () => endStint(c, g, table, stint));
}
