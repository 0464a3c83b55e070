import { Refusal } from '../command';

/** For looking ahead, where what would be refused is shown instead of failing. `work` must roll no dice. */
export function orRefusal<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
