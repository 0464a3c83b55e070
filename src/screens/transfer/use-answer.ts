import { useEffect, useState } from 'react';
import { valueOf } from '../../app/engine';
import type { Outcome } from '../../engine/engine';

/** For what the worker has to read from the journal. `ask` must be the same function at every drawing. */
export function useAnswer<T>(ask: () => Promise<Outcome<T>>): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useEffect(() => void ask().then((outcome) => setAnswer(valueOf(outcome))), [ask]);
  return answer;
}
