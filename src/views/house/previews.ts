import { type Campaign, scratchCopy } from '../../rules/state/campaign';
import { changeLines } from '../../rules/play/house/changes';
import { restrictionsOn } from '../../rules/state/house/lists';
import { RULINGS } from '../../rules/state/house/schema';
import { isPackSpell } from '../../rules/gear/packs';
import { effect } from '../../rules/party/boon-kinds';
import type { CommandOf } from '../../rules/play/command-list';
import { orRefusal, Refusal } from '../../rules/basics/refusal';
import { type Group, sameGroup } from '../../rules/state/group';
import type { Happening } from '../../rules/basics/journal';
import { prepare } from '../../rules/play/prepare';
import { Rehearsal } from '../../rules/play/rehearsal';
import { textOf } from '../../rules/basics/sentences';

export type SweepingCommand =
  | CommandOf<'choosePreset'>
  | CommandOf<'chooseEdition'>
  | CommandOf<'putAllBack'>
  | CommandOf<'loadHouseRules'>;

/** Gives the campaign after a command that needs no dice, and all that it told. */
function rehearsed(c: Campaign, g: Group, command: { type: string }): [Campaign, Happening[]] {
  const [after, told]: [Campaign, Happening[]] = [scratchCopy(c), []];
  const tell = (happening: Happening): void => void told.push(happening);
  prepare(after, sameGroup(after, g), command).run(Object.assign(new Rehearsal(), { tell }));
  return [after, told];
}

/** Every change that the command would make, or why it would make none. */
export function housePreview(c: Campaign, g: Group, command: SweepingCommand): string[] {
  const run = orRefusal(() => rehearsed(c, g, command));
  return run instanceof Refusal ? [run.message] : changeLines(c.house, run[0].house).map(textOf);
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
  const paid = rehearsed(c, g, casting)[1].find(({ rule }) => rule === 'pack.spells');
  return paid ? textOf(paid.text) : null;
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
