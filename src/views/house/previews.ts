import type { Campaign } from '../../rules/state/campaign';
import { changeLines } from '../../rules/play/house/changes';
import { restrictionsOn } from '../../rules/state/house/lists';
import { RULINGS } from '../../rules/state/house/schema';
import { isPackSpell } from '../../rules/gear/packs';
import { effect } from '../../rules/party/boon-kinds';
import type { CommandOf } from '../../rules/play/command-list';
import { runCommand } from '../../engine/run';
import { orRefusal, Refusal } from '../../rules/basics/refusal';
import type { Group } from '../../rules/state/group';

export type SweepingCommand =
  CommandOf<'choosePreset'> | CommandOf<'putAllBack'> | CommandOf<'loadHouseRules'>;

/** Every change that the command would make, or why it would make none. */
export function housePreview(c: Campaign, g: Group, command: SweepingCommand): string[] {
  const run = orRefusal(() => runCommand(c, command));
  return run instanceof Refusal ? [run.message] : changeLines(c.house, run.campaign.house);
}

export interface BoonNotes {
  restrictions: { title: string; note: string }[];
  /** What casting it would take from the party's supplies. */
  cost: string | null;
}

function spellCost(
  c: Campaign,
  g: Group,
  boon: Pick<CommandOf<'giveBoon'>, 'name' | 'holder'>,
): string | null {
  const casting = { type: 'giveBoon', ...boon, effects: [effect('cold-resistance')], hours: null };
  return runCommand(c, casting).entries.find((entry) => entry.rule === 'pack.spells')?.text ?? null;
}

export function boonNotes(c: Campaign, g: Group, boon: { name: string; holder: string | null }): BoonNotes {
  return {
    restrictions: restrictionsOn(c.house, boon.name).map(({ name, ruling, note }) => ({
      title: `${name} is ${RULINGS[ruling].toLowerCase()} in this campaign`,
      note,
    })),
    cost: isPackSpell(c, boon.name) ? spellCost(c, g, boon) : null,
  };
}
