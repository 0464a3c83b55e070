import * as v from 'valibot';
import type { Campaign } from '../../state/campaign';
import { minutesToWaterSave, swimmers } from '../../cold/frigid';
import { command } from '../../state/command';
import { rollDeathSaves } from '../../checks/death-saves';
import { isDying } from '../../party/hit-points';
import type { Member } from '../../state/party';
import { names, namesAre } from '../../basics/words';
import { refuse } from '../../basics/refusal';
import type { Group } from '../../state/group';
import { say } from '../../basics/sentences';
import { belongingTo } from '../../party/roster';

/** Someone whose life hangs on the next moments. */
export interface Emergency {
  kind: 'dying' | 'water';
  who: Member[];
  /** The longest step that does not run over them. */
  minutes: number;
}

/** The dying come first, since theirs is a matter of rounds. */
export function emergencyOf(c: Campaign, g: Group): Emergency | null {
  const dying = belongingTo(c, g, c.members).filter(isDying);
  if (dying.length) return { kind: 'dying', who: dying, minutes: 0 };
  const who = swimmers(c, g).filter((member) => !member.soaking?.leftToTheDice);
  const minutes = Math.min(...who.map((member) => minutesToWaterSave(c, member)));
  return who.length ? { kind: 'water', who, minutes } : null;
}

export function emergencyText({ kind, who }: Emergency): string {
  return kind === 'dying'
    ? `${namesAre(who, 'dying')}. Stabilise or heal them first, or leave them to the dice.`
    : `Get ${names(who)} out of the water first, or leave them to the dice.`;
}

export const emergencyCommands = {
  /** The dying roll until it is settled. Time may then run over those in the water. */
  leaveToTheDice: command({
    input: v.object({}),
    label: () => 'Leave them to the dice',
    run(c, g, table) {
      const { kind, who } = emergencyOf(c, g) ?? refuse('Nobody is dying or in the water.');
      const text = say`The DM leaves ${who} ${kind === 'water' ? 'in the water, ' : ''}to the dice.`;
      table.tell?.({ kind: 'ruling', rule: 'time.clock', who, to: 'dm', text });
      if (kind === 'dying') while (who.some(isDying)) rollDeathSaves(c, g, table, who.filter(isDying));
      else for (const { soaking } of who) if (soaking) soaking.leftToTheDice = true;
    },
  }),
};
