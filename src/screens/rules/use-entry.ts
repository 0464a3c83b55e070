import { useRef, useState, type KeyboardEvent } from 'react';
import { attempt } from '../../app/engine';
import type { Command } from '../../rules/play/command-list';

interface Entry<Value> {
  shown: Value;
  /** Blames the field named "value", whichever of the command's fields was refused. */
  fault: { field: string; message: string } | null;
  type: (value: Value) => void;
  send: (value: Value) => void;
  /** For an element around a typed field: leaving it or Enter sends it, and Escape drops it. */
  keys: { onBlur: () => void; onKeyDown: (event: KeyboardEvent) => void };
}

/** One value that is edited where it stands. What was typed stays in view for as long as it is refused. */
export function useEntry<Value>(value: Value, commandFor: (value: Value) => Command): Entry<Value> {
  const [draft, setDraft] = useState<{ over: Value; typed: Value; refusal?: string } | null>(null);
  const sending = useRef(false);
  // An undo, or putting it back, overtakes what was typed.
  if (draft && draft.over !== value) setDraft(null);

  function send(typed: Value): void {
    if (typed === value) return setDraft(null);
    sending.current = true;
    setDraft({ over: value, typed, refusal: draft?.refusal });
    void attempt({ do: commandFor(typed) }).then((refused) => {
      sending.current = false;
      setDraft(refused && { over: value, typed, refusal: refused.message });
    });
  }
  function finish(): void {
    if (draft && !sending.current) send(draft.typed);
  }
  return {
    shown: draft ? draft.typed : value,
    fault: draft?.refusal ? { field: 'value', message: draft.refusal } : null,
    type: (typed) => setDraft({ ...draft, over: value, typed }),
    send,
    keys: {
      onBlur: finish,
      onKeyDown({ key }) {
        if (key === 'Enter') finish();
        if (key === 'Escape') setDraft(null);
      },
    },
  };
}
