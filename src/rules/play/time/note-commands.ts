import * as v from 'valibot';
import { Prose } from '../../basics/fields';
import { refuse } from '../../basics/refusal';
import { mentions } from '../../basics/words';
import type { Campaign } from '../../state/campaign';
import { command } from '../../state/command';
import { isSameNote, MOST_PINNED, PinnedNote } from '../../state/story';

const Written = v.pipe(Prose, v.trim(), v.nonEmpty('Write something first.'));

function unpin(c: Campaign, note: Omit<PinnedNote, 'to'>): void {
  c.pinned = c.pinned.filter((other) => !isSameNote(note, other));
}

function pin(c: Campaign, note: PinnedNote): void {
  unpin(c, note);
  if (c.pinned.length >= MOST_PINNED) refuse(`${MOST_PINNED} notes are pinned already. Unpin one first.`);
  c.pinned.push(note);
}

export const noteCommands = {
  addNote: command({
    input: v.object({
      text: Written,
      isPublic: v.optional(v.boolean(), false),
      isPinned: v.optional(v.boolean(), false),
    }),
    label: () => 'Add a note',
    run(c, _, table, { text, isPublic, isPinned }) {
      const who = c.members.filter((member) => mentions(text, member.name));
      const to = isPublic ? 'all' : 'dm';
      if (isPinned) pin(c, { at: c.now, text, to });
      table.tell?.({ kind: 'note', to, weight: 'turning', who, text });
    },
  }),

  pinNote: command({
    input: PinnedNote,
    label: () => 'Pin a note',
    run: (c, _g, _table, note) => pin(c, note),
  }),

  unpinNote: command({
    input: v.omit(PinnedNote, ['to']),
    label: () => 'Unpin a note',
    run: (c, _g, _table, note) => unpin(c, note),
  }),

  endEvening: command({
    input: v.object({ text: Written }),
    label: () => 'End the evening',
    run(c, _, table, { text }) {
      c.evening = { at: c.now, text };
      table.tell?.({ kind: 'evening', to: 'all', weight: 'turning', text });
    },
  }),
};
