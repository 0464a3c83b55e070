import { playedGroup, type Group, playedGroups } from '../../rules/state/group';
import type { OpenCampaign } from '../open-campaign';
import { groupLine, type GroupLine } from './lines';
import { clockHeldFor } from '../../rules/play/time/clock-guard';
import { midSentence } from '../../rules/basics/words';

/** Another group that needs the DM. */
export interface Call {
  id: string;
  name: string;
  /** It is in a set piece, which is played on Hazard. */
  inScene: boolean;
}

export interface GroupsView {
  lines: GroupLine[];
  /** The id of the group that the players' screen shows. */
  playersSee: string;
  /** The other groups that the clock last stopped for, and any that stood by when it stopped for this one. */
  stoppedFor: (Call & { canJoin: boolean })[];
  heldBy: (Call & { why: string }) | null;
}

function callOf(g: Group): Call {
  return { id: g.id, name: midSentence(g.name), inScene: !!g.hazards.scene };
}

/** Like the screens, it keeps to the last whole state while a question is open. */
export function groupsView({ head, lastStep, waiting }: OpenCampaign): GroupsView {
  const { campaign: c } = head;
  const shown = playedGroup(c, head.shown);
  const groups = playedGroups(c);
  const held = clockHeldFor(c, shown);
  const stopped = (!waiting && lastStep?.stoppedFor) || [];
  const lines = groups.map((g) => groupLine(c, g, shown));
  return {
    lines,
    playersSee: playedGroup(c, head.shownToPlayers).id,
    stoppedFor: groups
      .map((g, index) => ({ ...callOf(g), canJoin: !!lines[index]?.canJoin }))
      .filter(
        ({ id, canJoin }) =>
          id !== shown.id && (stopped.includes(id) || (canJoin && stopped.includes(shown.id))),
      ),
    heldBy: held && { ...callOf(playedGroup(c, held.group.id)), why: held.why },
  };
}
