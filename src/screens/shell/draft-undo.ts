import { useEffect } from 'react';

/** Takes a step of the draft back or forward. False if it has none, so that the key is the game's. */
type Step = (history: 'undo' | 'redo') => boolean;

const drafts = new Set<Step>();

/** While a draft is on the screen, such as the shop's basket, the keys for Undo and Redo are first its own. */
export function useDraftUndo(step: Step): void {
  useEffect(() => {
    drafts.add(step);
    return () => void drafts.delete(step);
  }, [step]);
}

export const stepDraft: Step = (history) => [...drafts].some((step) => step(history));
