import type { Campaign } from '../../../state/campaign';
import { check, type MemberTest } from '../../../checks/checks';
import { rollFace } from '../../../basics/dice/generator';
import { chanceToPass } from '../../../basics/dice/odds';
import { gainExhaustion, nextLevel } from '../../../party/exhaustion';
import { die, stabilise } from '../../../party/hit-points';
import { isConscious, memberOnTrip } from '../../../party/members';
import type { Member } from '../../../state/party';
import { clamp } from '../../../basics/sums';
import { BURIAL_LEVELS, DIGGING_LEVELS } from '../../../state/house/hazards';
import { eitherOf, unaided } from '../../../hazards/rolls';
import { ROUND_SECONDS } from '../../../hazards/scene';
import { beastsInPath } from '../../../hazards/avalanche/beasts';
import { endAvalanche } from './ending';
import { MOST_SECTORS, type Rescue, type Slide, type Victim } from '../../../state/hazards/avalanche';
import { onSlope } from '../../../hazards/avalanche/slope';
import type { Table } from '../../../state/table';
import type { Group } from '../../../state/group';
import { say } from '../../../basics/sentences';

const rule = 'avalanche.burial';

/** Levels gained under the snow. */
const SENSELESS = 5;
const SMOTHERED = 6;

export interface Trapped {
  victim: Victim;
  member: Member;
}

/** The victims who are still on the trip. */
export function trapped(c: Campaign, rescue: Rescue): Trapped[] {
  return rescue.victims.flatMap((victim) => {
    const member = memberOnTrip(c, victim.member);
    return member ? [{ victim, member }] : [];
  });
}

export function buried(c: Campaign, rescue: Rescue): Trapped[] {
  return trapped(c, rescue).filter(({ victim }) => victim.sector !== null);
}

export function surfaceCheck(c: Campaign, member: Member): MemberTest {
  const why = 'To end up on top as the snow sets. Failure: buried.';
  const call = { rule, dc: c.house.hazards.burial.dc, why } as const;
  const alone = unaided(c, member);
  return eitherOf(
    'Athletics or Acrobatics check',
    check(alone, member, 'athletics', call),
    check(alone, member, 'acrobatics', call),
  );
}

/** Nothing records these dice, and no dice mode asks for them, so that not even the DM need know. */
function hide(c: Campaign, victims: Victim[], sectors: number): void {
  let free: number[] = [];
  for (const victim of victims) {
    if (!free.length) free = [...Array(sectors).keys()];
    [victim.sector = 0] = free.splice(rollFace(c, free.length) - 1, 1);
  }
}

/** Turns a slide that has stopped into its rescue. The unconscious go under without a roll. */
export function bury(c: Campaign, g: Group, table: Table, slide: Slide): void {
  const carried = onSlope(c, slide).flatMap(({ runner, member }) =>
    runner.state === 'carried' ? [member] : [],
  );
  if (!carried.length) return endAvalanche(c, g, table, slide);
  const results = table.test(carried.filter((one) => isConscious(c, one)).map((one) => surfaceCheck(c, one)));
  const victims = carried.map((member): Victim => {
    const result = results.find(({ asked }) => asked.who === member);
    table.tell?.({
      kind: 'hazard',
      rule,
      who: [member],
      rolls: result ? [result.record] : [],
      details: result?.passed ? [] : ['Blinded and restrained, with total cover.'],
      to: 'all',
      weight: 'notable',
      text: say`${member} ${result?.passed ? 'ends up on top, partly buried' : 'is buried'}.`,
    });
    return { member: member.id, sector: result?.passed ? null : 0, levels: 0 };
  });
  const area = slide.widthFeet * slide.lengthFeet;
  const count = clamp(Math.ceil(area / c.house.hazards.rescue.sectorSquareFeet), 1, MOST_SECTORS);
  hide(
    c,
    victims.filter(({ sector }) => sector !== null),
    count,
  );
  const sectors = Array.from({ length: count }, () => ({ dug: 0, found: null }));
  g.hazards.scene = {
    kind: 'rescue',
    seconds: 0,
    sectors,
    victims,
    orders: {},
    tolls: slide.tolls,
    swept: beastsInPath(c, g, slide),
  };
}

/** The seconds under the snow by which so many levels have been gained. */
export function levelDue(c: Campaign, levels: number): number {
  const { harsh, harshMinutes, minutes } = c.house.hazards.burial;
  const column = BURIAL_LEVELS[levels];
  return column ? 60 * (harsh ? levels * harshMinutes : minutes[column]) : Infinity;
}

/** The levels that they came with count too, so death can come early. */
export function deathDue(c: Campaign, { victim, member }: Trapped): number {
  return levelDue(c, Math.min(SMOTHERED, victim.levels + SMOTHERED - member.exhaustion.length));
}

/** When the first attempt to dig out falls, after so many seconds. */
export function attemptDue(c: Campaign, after: number): number {
  if (c.house.hazards.burial.harsh) return (Math.floor(after / ROUND_SECONDS) + 1) * ROUND_SECONDS;
  return Math.min(...DIGGING_LEVELS.map((_, levels) => levelDue(c, levels)).filter((due) => due > after));
}

/** The attempt that falls after so many seconds. Null for a victim who is past digging. */
export function digCheck(c: Campaign, { victim, member }: Trapped, seconds: number): MemberTest | null {
  const column = DIGGING_LEVELS[victim.levels];
  if (!column || !isConscious(c, member)) return null;
  const why = 'To dig out from under the snow.';
  const { harsh, digDcs } = c.house.hazards.burial;
  const dc = harsh ? digDcs[0] + seconds / ROUND_SECONDS - 1 : digDcs[column];
  const test = check(unaided(c, member), member, 'athletics', { rule, dc, why });
  return harsh && !chanceToPass(test, dc) ? null : test;
}

/** Gives a buried member every level that is due by then. */
export function smother(c: Campaign, table: Table, { victim, member }: Trapped, seconds: number): void {
  while (!member.dead && levelDue(c, victim.levels + 1) <= seconds) {
    victim.levels += 1;
    const text = say`${member} is running out of air, and reaches ${nextLevel(member)}.`;
    table.tell?.({ kind: 'hazard', rule, who: [member], to: 'all', weight: 'notable', text });
    gainExhaustion(c, table, member, 'burial');
    if (member.dead) return;
    if (victim.levels === SMOTHERED) die(table, member, 'under the snow');
    if (victim.levels !== SENSELESS) continue;
    member.hp = 0;
    stabilise(member);
    table.tell?.({
      kind: 'hazard',
      rule,
      who: [member],
      to: 'all',
      weight: 'notable',
      text: say`${member} falls silent, at 0 HP.`,
    });
  }
}
