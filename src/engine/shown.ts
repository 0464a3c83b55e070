import type { Campaign } from '../rules/state/campaign';

/** A group that has ended gives way to the one that its members are now in. Undefined is the party. */
export function successorOf(id: string | undefined, before: Campaign, after: Campaign): string | undefined {
  if (id === undefined || after.groups.some((g) => g.id === id)) return id;
  const were = before.members.filter(({ group }) => group === id);
  return after.members.find((member) => were.some((was) => was.id === member.id))?.group;
}
