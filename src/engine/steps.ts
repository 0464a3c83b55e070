import type { NewEntry, RollRecord } from '../rules/basics/journal';
import { refuse } from '../rules/basics/refusal';
import { checkEntries, checkSound } from '../rules/play/integrity';
import type { Campaign } from '../rules/state/campaign';
import { difference, patched } from '../storage/patches';
import type { Answers, Head, Pending, Step } from '../storage/records';
import { entryOf } from './play-table';
import { runCommand, type Run } from './run';
import { correctionNews } from '../rules/play/house/corrections';

function resultText({ total, passed }: RollRecord): string {
  return total === null ? (passed ? 'a pass' : 'a failure') : String(total);
}

function rollIn(
  entries: readonly NewEntry[],
  key: string,
): { record: RollRecord; entry: NewEntry } | undefined {
  for (const entry of entries)
    for (const record of entry.rolls) if (record.key === key) return { record, entry };
  return undefined;
}

function ruling(
  lastStep: Step | undefined,
  { key, how }: NonNullable<Pending['changing']>,
  run: Run,
): string {
  const [was, now] = [rollIn(lastStep?.added ?? [], key), rollIn(run.entries, key)];
  const whose = was?.entry.who.length === 1 && !was.record.named ? `${was.entry.who[0]?.name}’s ` : '';
  const change =
    was && now
      ? `${whose}${was.record.title}, from ${resultText(was.record)} to ${resultText(now.record)}`
      : 'a roll';
  return `The DM ${how === 'app' ? 'rerolls' : 'changes'} ${change}.`;
}

function stepOf(
  { campaign, entryCount }: Head,
  lastStep: Step | undefined,
  { command, group, changing }: Pending,
  start: Campaign,
  run: Run,
): Step {
  const replaced = changing ? lastStep : undefined;
  const rulings = [
    ...(replaced?.replay?.rulings ?? []),
    ...(changing ? [ruling(lastStep, changing, run)] : []),
  ];
  const from = replaced?.from ?? entryCount;
  const notes = rulings.map((text) => entryOf(run.campaign.now, { kind: 'ruling', to: 'dm', text }));
  const news = correctionNews(start).map((told) => entryOf(start.now, told));
  delete run.campaign.corrections;
  const { undo, redo } = difference(campaign, run.campaign);
  const rewind = changing ? difference(start, run.campaign).undo : undo;
  return {
    label: changing ? (changing.how === 'app' ? 'Reroll' : 'Change a roll') : run.label,
    notice: run.stopped,
    ...(run.stoppedFor.length > 0 && { stoppedFor: run.stoppedFor }),
    undo,
    redo,
    from,
    removed: replaced?.added ?? [],
    added: [...news, ...run.entries, ...notes].map((entry, i) => ({ ...entry, index: from + i })),
    replay: Object.keys(run.rolled).length ? { command, group, rolled: run.rolled, rewind, rulings } : null,
  };
}

/** Runs a command with the answers that it has so far. Once it needs no more, it makes a step that can be undone. */
export function playOn(
  head: Head,
  lastStep: Step | undefined,
  pending: Pending,
): { run: Run; step: Step | null } {
  const { campaign } = head;
  const { changing, command, group, rounds } = pending;
  const replay = changing && (lastStep?.replay ?? refuse('That roll can no longer be changed.'));
  // A changed run draws on the dice as they are now; from the old seed a reroll would fall the same way.
  const start = replay ? { ...patched(campaign, replay.rewind), dice: campaign.dice } : campaign;
  const standing: Answers =
    changing && replay ? { ...replay.rolled, [changing.key]: { kind: changing.how } } : {};
  const answers = rounds.reduce((all, round) => ({ ...all, ...round }), standing);
  const run = runCommand(start, command, answers, group);
  checkEntries(run.entries);
  if (run.asks.length) return { run, step: null };
  checkSound(campaign, run.campaign);
  return { run, step: stepOf(head, lastStep, pending, start, run) };
}
