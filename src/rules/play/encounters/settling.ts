import { rollEncountersAhead } from '../../encounters/check';
import { meetWhatIsDue } from '../../encounters/falling-due';
import type { Campaign } from '../../state/campaign';
import type { Group } from '../../state/group';
import { type Table, forEachGroup } from '../../state/table';
import { activityNow } from '../stints/stints';

/** Each of these says how its own group's played encounter went. Any passing of time says so for all. */
const OUTCOMES: readonly string[] = ['afterFight', 'enterKill', 'rollSurvivalDice'];

/** Before a command: the card of an encounter that was played gives way to its outcome. */
export function closePlayed(c: Campaign, g: Group, type: string, passesTime: boolean): void {
  if (!passesTime && !OUTCOMES.includes(type)) return;
  for (const { encounters } of passesTime ? c.groups : [g])
    if (encounters?.meeting?.isPlaying) encounters.meeting = null;
}

/** After a command: the days ahead are rolled, and what was kept waiting is met. */
export function settleEncounters(c: Campaign, table: Table): void {
  forEachGroup(c, table, (g) => {
    rollEncountersAhead(c, g);
    meetWhatIsDue(c, g, table, activityNow(g));
  });
}
