import type { Happening } from '../basics/journal';
import type { Words } from '../basics/sentences';
import type { Member } from '../state/party';
import { isHireling } from './members';

/** A public entry's words. Players hear how a hireling fares, and the sentence with the figures goes in the DM's details. */
export function withFigures(
  member: Member,
  exact: Words,
  vague: Words,
  details: readonly Words[] = [],
): Pick<Happening, 'text' | 'details'> {
  return isHireling(member) ? { text: vague, details: [exact, ...details] } : { text: exact, details };
}
