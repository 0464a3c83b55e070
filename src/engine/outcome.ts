import { troubleOf, type Trouble } from '../storage/saved-campaign';
import { Refusal } from '../rules/basics/refusal';

export interface Refused {
  message: string;
  field: string | null;
}

/** A refusal is an answer and not an error, and only a value keeps its field on the way out of a worker. */
export type Outcome<T> = { value: T; refused?: undefined } | { refused: Refused };

const FAILURES: Partial<Record<Trouble, string>> = {
  full: 'This device has no room left. Free some space, or back up and delete an old campaign, and then try again.',
  outdated: 'A newer Coldtrail has been opened in another tab. Reload this one, and then try again.',
};

/** A browser's errors can come with no message. */
function failureText(error: unknown): string {
  const cause = error instanceof Error ? error.message || error.name : String(error);
  return FAILURES[troubleOf(error ?? {})] ?? `That did not work: ${cause}`;
}

export async function outcomeOf<T>(work: Promise<T>): Promise<Outcome<T>> {
  try {
    return { value: await work };
  } catch (error) {
    if (error instanceof Refusal) return { refused: { message: error.message, field: error.field } };
    console.error(error);
    return { refused: { message: failureText(error), field: null } };
  }
}
