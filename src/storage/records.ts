import type { Patches } from 'mutative';
import * as v from 'valibot';
import { Campaign } from '../rules/state/campaign';
import { Count } from '../rules/basics/fields';
import { StoredEntry } from './upgrade-entries';
import type { Entry } from '../rules/basics/journal';

/** The version of what is stored. Raise it, with a line in migrations.ts, when a released shape changes. */
export const FORMAT = 3;

const Answer = v.variant('kind', [
  /** A total, or the face where the rule needs that. */
  v.object({ kind: v.literal('typed'), value: v.number() }),
  v.object({ kind: v.literal('outcome'), passed: v.boolean() }),
  v.object({ kind: v.literal('rolled'), faces: v.array(v.number()), bonusFaces: v.array(v.number()) }),
  v.object({ kind: v.literal('choice'), value: v.string() }),
  /** Roll it, or ask for it, whatever the dice mode. */
  v.object({ kind: v.literal('app') }),
  v.object({ kind: v.literal('ask') }),
]);
export type Answer = v.InferOutput<typeof Answer>;
export type Answers = Record<string, Answer>;

/** A command that stopped at a question. None of it has been applied. */
export const Pending = v.object({
  command: v.looseObject({ type: v.string() }),
  /** The id of the group that it is for, if that is not the party. */
  group: v.optional(v.string()),
  /** The answers to each question so far. */
  rounds: v.array(v.record(v.string(), Answer)),
  /** Set when this is the last step being run again to change one of its rolls. */
  changing: v.nullable(v.object({ key: v.string(), how: v.picklist(['ask', 'app']) })),
});
export type Pending = v.InferOutput<typeof Pending>;

/** What copies of one campaign know each other by, on any device. */
export const Lineage = v.object({
  origin: v.string(),
  /** One for each state at which it, or a copy that it came from, was copied or backed up. */
  marks: v.array(v.string()),
  /** For a campaign made from a checkpoint, the mark of the state that it began at. */
  rewoundTo: v.optional(v.string()),
  /** The two marks of the state at which it was brought up from an earlier format. */
  upgrade: v.optional(v.object({ from: v.string(), to: v.string() })),
});
export type Lineage = v.InferOutput<typeof Lineage>;

/** Words to read aloud that the DM has shown the players: whose scene they set, and when. */
const WordsShown = v.object({
  sentences: v.tuple([v.string(), v.string()]),
  group: v.string(),
  at: v.number(),
});
export type WordsShown = v.InferOutput<typeof WordsShown>;

/** A campaign's one changing record. Its journal entries and undo steps are records of their own. */
export const Head = v.object({
  id: v.string(),
  format: v.literal(FORMAT),
  /** Rises by one with every write, which is how a stale tab is caught. */
  revision: Count,
  playedAt: v.number(),
  backedUpAt: v.nullable(v.number()),
  /** When the oldest change that is in no backup was made. */
  unbackedSince: v.nullable(v.number()),
  lineage: Lineage,
  campaign: Campaign,
  pending: v.nullable(Pending),
  /** The id of the group whose dashboards show, and of the one that the players see. Unset, each is the party. */
  shown: v.optional(v.string()),
  shownToPlayers: v.optional(v.string()),
  wordsShown: v.optional(WordsShown),
  /** Which of the campaign's journals this state goes with. */
  journal: v.number(),
  entryCount: Count,
  /** Steps are numbered from 1: those up to `stepsDropped` are gone, up to `stepsDone` can be undone, and up to `stepsKnown` redone. */
  stepsDropped: Count,
  stepsDone: Count,
  stepsKnown: Count,
});
export type Head = v.InferOutput<typeof Head>;

const Patching = v.custom<Patches>(Array.isArray);

export const Step = v.object({
  label: v.string(),
  /** Why the clock stopped early, if it did. */
  notice: v.nullable(v.string()),
  /** The ids of the groups that it stopped for, if the party was split. */
  stoppedFor: v.optional(v.array(v.string())),
  undo: Patching,
  redo: Patching,
  /** The journal from this index on was `removed`, and became `added`. */
  from: Count,
  removed: v.array(StoredEntry),
  added: v.array(StoredEntry),
  /** For changing one of its rolls: `rewind` leads back to before the command first ran. */
  replay: v.nullable(
    v.object({
      command: Pending.entries.command,
      group: Pending.entries.group,
      rolled: v.record(v.string(), Answer),
      rewind: Patching,
      rulings: v.array(v.string()),
    }),
  ),
});
export type Step = v.InferOutput<typeof Step>;

/** Where a campaign stands. */
export interface State {
  /** Without one, it is a campaign of its own. */
  lineage?: Lineage;
  campaign: Campaign;
  pending: Pending | null;
}

/** All of a campaign but its undo history and its checkpoints. */
export interface Contents extends State {
  journal: Entry[];
}
