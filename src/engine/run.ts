import { scratchCopy, type Campaign } from '../rules/state/campaign';
import type { Answers } from '../storage/records';
import type { Command } from '../rules/play/command-list';
import { difference } from '../storage/patches';
import { PlayTable } from './play-table';
import { asksOf } from './questions';
import { prepare } from '../rules/play/prepare';
import { playedGroup } from '../rules/state/group';
import { whyStopped } from '../rules/state/table';
import type { Ask } from '../views/asks';
import type { NewEntry } from '../rules/basics/journal';
import { inUnits } from '../rules/basics/amounts';
import { unitsOf } from '../rules/state/units';

export interface Run {
  /** As the command left it, or as things stand at the question. */
  campaign: Campaign;
  entries: NewEntry[];
  rolled: Answers;
  stopped: string | null;
  /** The ids of the groups that it stopped for, while the party is split. */
  stoppedFor: string[];
  label: string;
  /** The rolls that the run is waiting for; none when it finished. */
  asks: Ask[];
  open: PlayTable['open'];
}

/** Those whose entry is the whole point. Any other that changes nothing and rolls nothing has nothing to tell. */
const TELLINGS: ReadonlySet<string> = new Set<Command['type']>([
  'addNote',
  'endEvening',
  'afterFight',
  'payForSpell',
  'revealCourse',
]);

function isIdle(before: Campaign, after: Campaign, { rolled }: PlayTable): boolean {
  return after.now === before.now && !Object.keys(rolled).length && !difference(before, after).redo.length;
}

/** Runs a command on a scratch copy, for the party unless a group is named. The same arguments always give the same run. */
export function runCommand(
  before: Campaign,
  command: { type: string },
  answers: Answers = {},
  group?: string,
): Run {
  const campaign = scratchCopy(before);
  const table = new PlayTable(campaign, answers);
  const { label, asks } = inUnits(unitsOf(before), () => {
    const prepared = prepare(campaign, playedGroup(campaign, group), command);
    return { label: prepared.label, asks: asksOf(() => prepared.run(table)) };
  });
  const silent = !asks.length && !TELLINGS.has(command.type) && isIdle(before, campaign, table);
  return {
    campaign,
    entries: silent ? [] : table.entries,
    rolled: table.rolled,
    stopped: whyStopped(table),
    stoppedFor: table.stopped?.flatMap(({ group }) => group?.id ?? []) ?? [],
    label,
    asks,
    open: table.open,
  };
}
