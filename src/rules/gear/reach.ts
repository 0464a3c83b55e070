import type { Campaign } from '../campaign';
import { isLost } from '../party/members';

/** Where a holder is, in words; null if it is with the party, or where the party stands. */
function whereElse(c: Campaign, id: string): string | null {
  const member = c.members.find((one) => one.id === id);
  const animal = c.animals.find((one) => one.id === id);
  const stabled = animal ?? c.vehicles.find((one) => one.id === id);
  const place = c.places.find((one) => one.id === (stabled?.leftAt ?? id));
  if (place) return place.id === c.at ? null : `at ${place.name}`;
  if (member?.away) return `with ${member.name}, who is left out of the trip`;
  if (animal?.dead || animal?.lost) return `back on the trail with ${animal.name}`;
  return isLost(c, { id }) ? 'with those who are lost' : null;
}

/** Why nothing could be passed by hand from one holder to another; null if it could. */
export function distanceOf(c: Campaign, from: string, to: string): string | null {
  const [here, there] = [from, to].map((id) => whereElse(c, id) ?? 'with the party');
  return here === there ? null : `It is ${here}, and would be ${there}.`;
}
