import type { Campaign } from '../state/campaign';
import { groupOf, type Group } from '../state/group';

/** Where a holder is, in words; null if it is with the party, or where the party stands. */
function whereElse(c: Campaign, g: Group, id: string): string | null {
  const member = c.members.find((one) => one.id === id);
  const animal = c.animals.find((one) => one.id === id);
  const stabled = animal ?? c.vehicles.find((one) => one.id === id);
  const place = c.places.find((one) => one.id === (stabled?.leftAt ?? id));
  if (place) return place.id === g.at ? null : `at ${place.name}`;
  if (member?.away) return `with ${member.name}, who is left out of the trip`;
  if (animal?.dead || animal?.lost) return `back on the trail with ${animal.name}`;
  const holder = member ?? stabled;
  return holder && holder.group !== g.id ? `with ${groupOf(c, holder).name}` : null;
}

/** Why nothing could be passed by hand from one holder to another; null if it could. */
export function distanceOf(c: Campaign, g: Group, from: string, to: string): string | null {
  const [here, there] = [from, to].map((id) => whereElse(c, g, id) ?? 'with the party');
  return here === there ? null : `It is ${here}, and would be ${there}.`;
}
