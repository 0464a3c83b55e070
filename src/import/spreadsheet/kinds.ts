import { GEAR, MEMBERS, type Layout } from './columns';
import type { Line } from './sheet';

export const LAYOUTS = { members: MEMBERS, gear: GEAR };
export type Kind = keyof typeof LAYOUTS;

/** Either kind of table has these, though only one kind reads them. */
const COMMON = ['notes', 'description'];

/** The layout's key for each header; none at all unless one of them holds names. */
function keysIn({ texts }: Line, layout: Layout): (string | undefined)[] {
  const keys = texts.slice(0, 1000).map((text) => layout.columnFor(text)?.key);
  return layout.names.some((key) => keys.includes(key)) ? keys : [];
}

/** How many different columns the line has, taken as a header. */
export function fitOf(line: Line, layouts: readonly Layout[] = [MEMBERS, GEAR]): number {
  return Math.max(...layouts.map((layout) => new Set(keysIn(line, layout).filter(Boolean)).size));
}

export interface Verdict {
  kind: Kind;
  /** The kinds that it has a column of names for. */
  possible: Kind[];
  isSure: boolean;
}

/** It goes by the headers that only one kind has. With none, "Name, Weight" is more often a list of things. */
export function kindOf(header: Line): Verdict {
  const [members, gear] = [keysIn(header, MEMBERS), keysIn(header, GEAR)];
  if (!members.length || !gear.length) {
    const kind = gear.length ? 'gear' : 'members';
    return { kind, possible: [kind], isSure: true };
  }
  const only = (own: typeof gear, other: typeof gear): number =>
    own.filter((key, index) => key && !other[index] && !COMMON.includes(key)).length;
  const [forMembers, forGear] = [only(members, gear), only(gear, members)];
  const lead = forGear - forMembers;
  return {
    kind: lead > 0 || (!lead && gear.includes('pounds')) ? 'gear' : 'members',
    possible: ['members', 'gear'],
    isSure: Math.abs(lead) >= (forMembers && forGear ? 3 : 1),
  };
}
