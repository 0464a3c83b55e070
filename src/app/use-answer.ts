import { createContext, useContext, useEffect, useEffectEvent, useState } from 'react';
import type { Outcome } from '../engine/engine';
import { useApp } from './store';

/** Is told why a question got no answer. A dialog that cannot be shown without one closes. */
export const UnansweredContext = createContext<(why: string) => void>(() => undefined);

/**
 * Asks whenever `about` changes, and keeps the last answer meanwhile. An answer that has been overtaken is dropped.
 * `ask` is given the last answer, and gives nothing when there is nothing to ask.
 */
export function useAnswer<T>(
  ask: (last: T | undefined) => Promise<T> | undefined,
  about?: unknown,
): T | undefined {
  const [answer, setAnswer] = useState<T>();
  const askNow = useEffectEvent(() => ask(answer));
  useEffect(() => {
    let isWanted = true;
    void askNow()?.then((fresh) => isWanted && setAnswer(fresh));
    return () => {
      isWanted = false;
    };
  }, [about]);
  return answer;
}

/** The same for the engine, which can refuse, and which is asked again if its worker has been replaced. */
export function useEngineAnswer<T>(ask: () => Promise<Outcome<T>> | undefined, about = ''): T | undefined {
  const onUnanswered = useContext(UnansweredContext);
  const restarts = useApp((state) => state.restarts);
  return useAnswer<T | undefined>(
    (last) =>
      ask()?.then((outcome) => {
        if (!outcome.refused) return outcome.value;
        onUnanswered(outcome.refused.message);
        // What a form is about can go just before the form does, as when it removes a member.
        return last;
      }),
    `${restarts} ${about}`,
  );
}
