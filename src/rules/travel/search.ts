import type { Campaign } from '../state/campaign';
import { check, type MemberTest } from '../checks/checks';
import { groupPasses, namedRecords } from '../basics/dice/results';
import type { RollRecord } from '../basics/journal';
import { isConscious } from '../party/members';
import type { Member } from '../state/party';
import { HOUR } from '../basics/calendar';
import type { TimedRule } from '../state/timed-rule';
import { navigatorOf } from './navigation';
import type { Table } from '../state/table';
import { lostOf, type Group } from '../state/group';
import { membersOf } from '../party/roster';
import { joinGroups } from '../party/groups';
import { refuse } from '../basics/refusal';
import { say } from '../basics/sentences';
import { plural } from '../basics/words';

export function lostMembers(c: Campaign, g: Group): Member[] {
  const lost = lostOf(c, g);
  return lost ? membersOf(c, lost).filter((member) => !member.away) : [];
}

/** The navigator's check, and that of the first of the lost who is awake to make one. */
export function searchChecks(c: Campaign, g: Group): MemberTest[] {
  const searchers = [navigatorOf(c, g), lostMembers(c, g).find((member) => isConscious(c, member))];
  const why = 'Searching through the snow. One success reunites them.';
  return searchers
    .filter((member) => member !== undefined)
    .map((member) => check(c, member, 'survival', { rule: 'travel.blizzard', dc: c.house.dcs.search, why }));
}

export function reunite(c: Campaign, g: Group, table: Table, rolls: RollRecord[] = []): void {
  const lost = lostMembers(c, g);
  joinGroups(c, g, lostOf(c, g) ?? refuse('Nobody is separated.'));
  table.tell?.({
    kind: 'travel',
    rule: 'travel.blizzard',
    who: lost,
    rolls,
    to: 'all',
    weight: 'turning',
    text: say`${lost} ${plural(lost.length, 'is', 'are')} found.`,
  });
}

export const searching: TimedRule = {
  inPlay: (c, g) => !!lostOf(c, g),
  dueIn: (c, g) => HOUR - (lostOf(c, g)?.search?.minutes ?? 0),
  pass(c, g, table, _, minutes) {
    const search = lostOf(c, g)?.search;
    if (!search || (search.minutes += minutes) < HOUR) return;
    search.minutes = 0;
    const results = table.test(searchChecks(c, g));
    const rolls = namedRecords(results);
    if (groupPasses(results)) return reunite(c, g, table, rolls);
    const who = lostMembers(c, g);
    table.tell?.({
      kind: 'travel',
      rule: 'travel.blizzard',
      who,
      rolls,
      to: 'all',
      text: say`An hour’s search finds no sign of ${who}.`,
    });
  },
};
