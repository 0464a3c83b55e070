import type { Campaign } from '../state/campaign';
import type { Conditions } from '../state/conditions';
import { check, skillModifiers, type MemberTest } from '../checks/checks';
import { chanceToPass } from '../basics/dice/odds';
import { groupBoons } from '../party/boons';
import { ableMembers } from '../party/members';
import type { Boon, Member } from '../state/party';
import { best } from '../basics/sums';
import type { Weather } from '../state/weather';
import { STEPS_A_MILE, type Terrain } from '../state/travel';
import { separateSomeone } from './separation';
import { isAloft } from './flight';
import { formationOf } from './speed';
import { stopClock, testOne, type Table } from '../state/table';
import { type Group, partyWord } from '../state/group';
import { say } from '../basics/sentences';

/** The member whom the DM named, or while they cannot lead, the best at Survival. */
export function navigatorOf(c: Campaign, g: Group): Member | undefined {
  const able = ableMembers(c, g);
  return (
    able.find((member) => member.id === g.navigator) ??
    best(able, (member) => chanceToPass(skillModifiers(c, member, 'survival'), c.house.dcs.blizzard))
  );
}

function pathfinder(c: Campaign, g: Group): Boon | undefined {
  return groupBoons(c, g, 'cannot-get-lost')[0];
}

export function isBlind(c: Campaign, g: Group, weather: Weather): boolean {
  return weather === 'blizzard' && !pathfinder(c, g);
}

/** The highest total that fails a mountain check by 5. */
export function avalancheTotal(c: Campaign): number {
  return c.house.dcs.mountain - 5;
}

export function couldSeparate(c: Campaign, g: Group, test: MemberTest): boolean {
  return test.rule === 'travel.blizzard' && formationOf(c, g) === 'loose';
}

function offerAvalanche(c: Campaign, { journey }: Group, table: Table, navigator: Member): void {
  const text = say`${navigator} has led the way under a slope that could slide.`;
  if (journey) journey.strayedUnderSlopeAt = c.now;
  table.tell?.({ kind: 'travel', rule: 'travel.mountain', who: [navigator], to: 'dm', text });
  stopClock(table, 'danger', text);
}

/** The check that an hour of travel ends with, if any. In a mountain blizzard one roll serves both rules. */
export function navigationCheck(
  c: Campaign,
  g: Group,
  terrain: Terrain,
  weather: Weather,
  navigator = navigatorOf(c, g),
): MemberTest | null {
  const blind = isBlind(c, g, weather);
  const climbing = terrain === 'mountain' && !isAloft(c, g);
  if (!navigator || !(blind || climbing)) return null;
  const { dcs, mountainAvalanches } = c.house;
  const risky = climbing && mountainAvalanches;
  const slope = risky ? ` On ${avalancheTotal(c)} or less an avalanche threatens.` : '';
  if (!blind) {
    return check(c, navigator, 'survival', {
      rule: 'travel.mountain',
      dc: dcs.mountain,
      needs: risky ? 'total' : 'outcome',
      why: `Finding a way through the mountains. Failure: the hour’s progress in them is lost.${slope}`,
    });
  }
  const loose = formationOf(c, g) === 'loose';
  return check(c, navigator, 'survival', {
    rule: 'travel.blizzard',
    dc: climbing ? Math.max(dcs.mountain, dcs.blizzard) : dcs.blizzard,
    roller: 'dm',
    needs: loose || risky ? 'total' : 'outcome',
    why: `Holding a course in the blizzard; roll it in secret. Failure: the hour’s progress is lost.${loose ? ` On ${dcs.separation} or less someone is separated.` : ''}${slope}`,
  });
}

/** Ends an hour of travel, or the part of one that reaches a place. False if its `steps` are lost. */
export function holdCourse(
  c: Campaign,
  g: Group,
  table: Table,
  terrain: Terrain,
  conditions: Conditions,
  steps: number,
): boolean {
  const { weather } = conditions;
  const boon = weather === 'blizzard' && table.tell ? pathfinder(c, g) : undefined;
  if (boon)
    table.tell?.({
      kind: 'travel',
      rule: 'travel.blizzard',
      to: 'all',
      text: say`${boon} keeps the ${partyWord(c, g)} on course in the blizzard.`,
    });
  // The cold may have killed them in this very minute.
  if (!conditions.navigator || conditions.navigator.dead) conditions.navigator = navigatorOf(c, g);
  const test = navigationCheck(c, g, terrain, weather, conditions.navigator);
  if (!test) return true;

  const { passed, total, record } = testOne(table, test);
  const blind = test.rule === 'travel.blizzard';
  const [right, wrong] = blind
    ? (['holds the course through the blizzard', `leads the ${partyWord(c, g)} off course`] as const)
    : (['finds a way through the mountains', 'meets an impasse'] as const);
  table.tell?.({
    kind: 'travel',
    rule: test.rule,
    who: [test.who],
    rolls: [record],
    bearings: blind ? 'blind' : undefined,
    to: blind ? 'dm' : 'all',
    beat: { plight: 'delayed' },
    weight: passed ? 'routine' : 'notable',
    text: passed
      ? say`${test.who} ${right}.`
      : say`${test.who} ${wrong}, and ${{ miles: steps / STEPS_A_MILE }} of progress is lost.`,
  });
  if (c.house.mountainAvalanches && terrain === 'mountain' && !isAloft(c, g) && total <= avalancheTotal(c))
    offerAvalanche(c, g, table, test.who);
  if (!passed && couldSeparate(c, g, test) && total <= c.house.dcs.separation)
    separateSomeone(c, table, test.who);
  return passed;
}
