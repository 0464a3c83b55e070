import { Refusal } from '../../rules/basics/refusal';

/** Why a file could not be read. Any other error is a fault of the app's, and is thrown on. */
export function problemWith(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  // A browser gives this for a folder, or for a file that has changed since it was chosen.
  if (error instanceof DOMException) return 'It could not be opened. Choose it again.';
  throw error;
}
