import { useState } from 'react';
import { editsBetween, withEdits, type Edits } from '../forms/edits';

export interface Draft<T> {
  draft: T;
  change: (part: Partial<T>) => void;
  /** The props that tie a field to one key. */
  bind: <Key extends keyof T & string>(
    key: Key,
  ) => { name: string; value: T[Key]; onChange: (value: T[Key]) => void };
}

/** `prefix` is where the object sits in its command, such as "sheet.". */
export function draftOf<T extends object>(draft: T, onChange: (next: T) => void, prefix = ''): Draft<T> {
  const change = (part: Partial<T>): void => onChange({ ...draft, ...part });
  return {
    draft,
    change,
    bind: (key) => ({
      name: prefix + key,
      value: draft[key],
      onChange: (value) => onChange({ ...draft, [key]: value }),
    }),
  };
}

/** What a form holds until it is sent. */
export function useDraft<T extends object>(initial: T, prefix = ''): Draft<T> {
  const [draft, setDraft] = useState(initial);
  return draftOf(draft, setDraft, prefix);
}

/** For a form that changes something. `edits` is all that it should send, and the other fields follow `current`. */
export function useEdits<T extends object>(current: T, prefix = ''): Draft<T> & { edits: Edits<T> } {
  const [edits, setEdits] = useState({} as Edits<T>);
  const draft = withEdits(current, edits);
  const onChange = (next: T): void => setEdits(withEdits(edits, editsBetween(draft, next)));
  return { ...draftOf(draft, onChange, prefix), edits };
}
