import type { Campaign } from '../state/campaign';
import { groupOf, playedGroup, type Group, groupCalled } from '../state/group';
import { refuse } from '../basics/refusal';

function isBeside(g: Group, group: string): boolean {
  return group === g.id || g.beside.includes(group);
}

/** Refuses to pass goods or coins to or from a group that is somewhere else. */
export function checkWithinReach(c: Campaign, g: Group, id: string, field: string): void {
  const holder = [...c.members, ...c.animals, ...c.vehicles].find((one) => one.id === id);
  if (!holder || ('leftAt' in holder ? holder.leftAt : holder.liesAt)) return;
  const theirs = playedGroup(c, holder.group);
  if (!isBeside(g, theirs.id)) refuse(`${holder.name} is with ${theirs.name}, too far off for that.`, field);
}

/** Where a holder is, in words; null if it is with the party, or where the party stands. */
function whereElse(c: Campaign, g: Group, id: string): string | null {
  const member = c.members.find((one) => one.id === id);
  const animal = c.animals.find((one) => one.id === id);
  const stabled = animal ?? c.vehicles.find((one) => one.id === id);
  const place = c.places.find((one) => one.id === (stabled?.leftAt ?? id));
  if (place) return place.id === g.at ? null : `at ${place.name}`;
  if (member?.away) return `with ${member.name}, who is absent`;
  if (animal?.dead || animal?.lost) return `back on the trail with ${animal.name}`;
  const holder = member ?? stabled;
  return holder && !isBeside(g, holder.group) ? `with ${groupOf(c, holder).name}` : null;
}

/** Why nothing could be passed by hand from one holder to another; null if it could. */
export function distanceOf(c: Campaign, g: Group, from: string, to: string): string | null {
  const [here, there] = [from, to].map((id) => whereElse(c, g, id) ?? `with ${groupCalled(c, g).text}`);
  return here === there ? null : `It is ${here}, and would be ${there}.`;
}
