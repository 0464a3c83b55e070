import { create } from 'zustand';
import type { Reply } from '../../views/asks';

/** What the phones have said, for the DM's forms to show. None of it is in the campaign until the DM sends the form. */
export interface Said {
  /** The version of the campaign whose open question is being answered. */
  version: string;
  /** By key. Null for a roll that is showing on a phone, with no answer yet. */
  replies: Record<string, Reply | null>;
  /** For the next short rest: by member, then by sides. */
  hitDice: Record<string, Record<number, number>>;
}

export const useSaid = create<Said>(() => ({ version: '', replies: {}, hitDice: {} }));
