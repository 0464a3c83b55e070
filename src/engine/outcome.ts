import { Refusal } from '../rules/command';

export interface Refused {
  message: string;
  field: string | null;
}

/** A refusal is an answer and not an error, and only a value keeps its field on the way out of a worker. */
export type Outcome<T> = { value: T; refused?: undefined } | { refused: Refused };

export async function outcomeOf<T>(work: Promise<T>): Promise<Outcome<T>> {
  try {
    return { value: await work };
  } catch (error) {
    if (error instanceof Refusal) return { refused: { message: error.message, field: error.field } };
    console.error(error);
    const cause = error instanceof Error ? error.message : String(error);
    return { refused: { message: `That did not work: ${cause}`, field: null } };
  }
}
