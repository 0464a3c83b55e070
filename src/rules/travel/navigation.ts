import type { Campaign } from '../campaign';
import { check, skillModifiers, type MemberTest } from '../dice/checks';
import { chanceToPass } from '../dice/odds';
import { testOne, type Table } from '../dice/table';
import { mainBand } from '../party/bands';
import { bandBoons } from '../party/boons';
import { ableMembers } from '../party/members';
import type { Boon, Member } from '../party/schema';
import { best } from '../sums';
import type { Weather } from '../weather/schema';
import { miles } from '../words';
import { STEPS_A_MILE, type Terrain } from './schema';
import { separateSomeone } from './separation';
import { formationOf } from './speed';

/** The member whom the DM named, or while they cannot lead, the best at Survival. */
export function navigatorOf(c: Campaign): Member | undefined {
  const able = ableMembers(c);
  return (
    able.find((member) => member.id === c.navigator) ??
    best(able, (member) => chanceToPass(skillModifiers(c, member, 'survival'), c.house.dcs.blizzard))
  );
}

function pathfinder(c: Campaign): Boon | undefined {
  return bandBoons(c, mainBand(c), 'cannot-get-lost')[0];
}

export function isBlind(c: Campaign, weather: Weather): boolean {
  return weather === 'blizzard' && !pathfinder(c);
}

/** The check that an hour of travel ends with, if any. In a mountain blizzard one roll serves both rules. */
export function navigationCheck(c: Campaign, terrain: Terrain, weather: Weather): MemberTest | null {
  const blind = isBlind(c, weather);
  const navigator = blind || terrain === 'mountain' ? navigatorOf(c) : undefined;
  if (!navigator) return null;
  const { dcs } = c.house;
  if (!blind) {
    return check(c, navigator, 'survival', {
      rule: 'travel.mountain',
      dc: dcs.mountain,
      why: 'Finding a way through the mountains. Failure: the hour’s progress in them is lost.',
    });
  }
  const loose = formationOf(c) === 'loose';
  return check(c, navigator, 'survival', {
    rule: 'travel.blizzard',
    dc: terrain === 'mountain' ? Math.max(dcs.mountain, dcs.blizzard) : dcs.blizzard,
    roller: 'dm',
    needs: loose ? 'total' : 'outcome',
    why: `Holding a course in the blizzard; roll it in secret. Failure: the hour’s progress is lost.${loose ? ` On ${dcs.separation} or less someone is separated.` : ''}`,
  });
}

/** Ends an hour of travel, or the part of one that reaches a place. False if its `steps` are lost. */
export function holdCourse(
  c: Campaign,
  table: Table,
  terrain: Terrain,
  weather: Weather,
  steps: number,
): boolean {
  const boon = weather === 'blizzard' && table.tell ? pathfinder(c) : undefined;
  if (boon)
    table.tell?.({
      kind: 'travel',
      rule: 'travel.blizzard',
      text: `${boon.name} keeps the party on course in the blizzard.`,
    });
  const test = navigationCheck(c, terrain, weather);
  if (!test) return true;

  const { passed, total, record } = testOne(table, test);
  const blind = test.rule === 'travel.blizzard';
  const outcomes = blind
    ? ['holds the course through the blizzard', 'leads the party off course']
    : ['finds a way through the mountains', 'meets an impasse'];
  table.tell?.({
    kind: 'travel',
    rule: test.rule,
    who: [test.who],
    rolls: [record],
    secret: blind,
    text: passed
      ? `${test.who.name} ${outcomes[0]}.`
      : `${test.who.name} ${outcomes[1]}, and ${miles(steps / STEPS_A_MILE)} of progress is lost.`,
  });
  if (!passed && test.needs === 'total' && total <= c.house.dcs.separation)
    separateSomeone(c, table, test.who);
  return passed;
}
