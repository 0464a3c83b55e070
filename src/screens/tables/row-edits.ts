import type { Edits } from '../../forms/edits';
import type { NewRow, TypedRow } from '../../rules/state/encounter-tables';

/**
 * What the row form sends for these edits. An empty "Up to" follows the first number, and a cleared field goes as
 * null, since undefined would be lost on the way from a remote.
 */
export function rowEdits({ from, to }: NewRow, edits: Edits<NewRow>): Edits<TypedRow> {
  const range = Number.isNaN(to) && ('from' in edits || 'to' in edits) && { to: from };
  return Object.fromEntries(
    Object.entries({ ...edits, ...range }).map(([key, value]) => [key, value ?? null]),
  );
}
