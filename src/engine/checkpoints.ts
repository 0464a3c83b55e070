import { LIMITS } from '../rules/basics/fields';
import { clockText } from '../rules/basics/calendar';
import type { Checkpoint } from '../storage/checkpoints';
import type { CheckpointKey } from '../storage/database';
import type { Progress } from '../storage/journal';
import { rewound } from '../storage/lineage';
import type { Shelf } from '../storage/shelf';
import { contentsOf, shelve, whoAndWhere } from './library';
import { dateText } from '../rules/state/dates';
import { mainGroup } from '../rules/state/group';

export interface CheckpointCard {
  key: CheckpointKey;
  /** The date and time in the game. */
  title: string;
  /** Why it was kept, unless for a dawn. */
  occasion: string | null;
  summary: string;
  playedAt: number;
}

const OCCASIONS: Record<Checkpoint['reason'], string | null> = {
  dawn: null,
  restore: 'Before a restore',
  update: 'Before an update',
};

export async function checkpointCards(shelf: Shelf, id: string): Promise<CheckpointCard[]> {
  return (await shelf.checkpoints(id)).map(({ key, reason, head: { campaign: c, playedAt } }) => ({
    key,
    title: `${dateText(c, c.now)} at ${clockText(c.now)}`,
    occasion: OCCASIONS[reason],
    summary: whoAndWhere(c, mainGroup(c)),
    playedAt,
  }));
}

/** Makes a new campaign, so going back loses nothing, and works when the campaign itself will not open. */
export async function goBackTo(
  shelf: Shelf,
  key: CheckpointKey,
  reading: Progress,
  writing: Progress,
): Promise<string> {
  const contents = await contentsOf(await shelf.openCheckpoint(key), reading);
  const { campaign: c } = contents;
  const from = `, from ${dateText(c, c.now)}`;
  const name = c.name.slice(0, LIMITS.characters - from.length) + from;
  return shelve(shelf, { ...contents, lineage: rewound(contents), campaign: { ...c, name } }, writing);
}
