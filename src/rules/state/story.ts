import * as v from 'valibot';
import { Id, Moment, Name, Prose } from '../basics/fields';
import { Audience } from '../basics/journal';

export const MOST_PINNED = 12;

/** A copy of a journal entry, so that keeping it at hand reads no journal. Its minute and words tell it from any other. */
export const PinnedNote = v.object({ at: Moment, text: Prose, to: Audience });
export type PinnedNote = v.InferOutput<typeof PinnedNote>;

export const Pinned = v.pipe(v.array(PinnedNote), v.maxLength(MOST_PINNED));

/** The recap that the last evening of play ended with. It is written for the players. */
export const Evening = v.object({ at: Moment, text: Prose });

export function isSameNote(one: Omit<PinnedNote, 'to'>, other: Omit<PinnedNote, 'to'>): boolean {
  return one.at === other.at && one.text === other.text;
}

export const MOST_FORMER_GROUPS = 30;

/** Groups that have joined another, oldest first, so that the journal can still be asked about them. */
export const FormerGroups = v.pipe(
  v.array(v.object({ id: Id, name: Name })),
  v.maxLength(MOST_FORMER_GROUPS),
);
