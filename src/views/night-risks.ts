import { isCovered, isIndoors } from '../rules/state/camp';
import type { Campaign } from '../rules/state/campaign';
import { averageOver, chanceOfAtLeast, chanceOfYield, chanceToPass } from '../rules/basics/dice/odds';
import { bonusOf } from '../rules/basics/dice/results';
import { diceText, type D20Test } from '../rules/basics/dice/rolls';
import { poundsHeld } from '../rules/gear/stock';
import { bandOf } from '../rules/party/bands';
import { DEADLY } from '../rules/party/exhaustion';
import { isDying } from '../rules/party/hit-points';
import { memberById } from '../rules/party/members';
import type { Member } from '../rules/state/party';
import { sum } from '../rules/basics/sums';
import { counted, percent, pounds } from '../rules/basics/words';
import { certainHarms } from './harms';
import type { Bed, Night } from './night';
import { present, why, type Badge } from './parts';
import { usesWarmth } from '../rules/state/house/models';
import { sameGroup, type Group, groupOf } from '../rules/state/group';
import { chanceToFail, testWhy } from './odds';

function harmBadge(test: D20Test, hp: number): Badge | null {
  if (!test.harm) return null;
  const { halved } = test.harm;
  const falls = chanceToFail(test) * chanceOfAtLeast(test.harm, halved ? 2 * hp : hp);
  const text = `${diceText(test.harm)} cold${halved ? ', halved' : ''}${falls > 1e-12 ? `: ${percent(falls)} to fall to 0 HP` : ''}`;
  const explained = testWhy(test);
  explained.lines.push(`They will have ${hp} HP when it lands.`);
  return { text, tone: falls >= 0.1 ? 'bad' : 'warn', why: explained };
}

function warmthBadge(c: Campaign, { warmth }: Night, member: Member): Badge | null {
  if (!usesWarmth(c)) return null;
  const points = warmth.map((sample) => sample.points[c.members.indexOf(member)] ?? 0);
  const [first, last] = [Math.ceil(points[0] ?? 0), Math.ceil(points.at(-1) ?? 0)];
  const explained = why(
    'cold.warmth',
    `${member.name}’s warmth tonight`,
    `From ${first} now to ${last} at waking, with any storm dice at their average.`,
  );
  return {
    text: first === last ? `Warmth holds at ${last}` : `Warmth ${first} to ${last}`,
    tone: !last ? 'bad' : last < first ? 'warn' : 'good',
    why: explained,
  };
}

/** A natural 1 is the worst result whatever its total, so each band starts no lower than a 2 would give. */
function comfortBadge(c: Campaign, test: D20Test): Badge {
  const atLeast = (dc: number): number => chanceToPass(test, Math.max(dc, bonusOf(test) + 2));
  const [peace, rested] = [atLeast(c.house.dcs.peace), atLeast(c.house.dcs.uneasyPeace)];
  return {
    text: `${percent(rested)} to rest, ${percent(1 - peace)} complication`,
    tone: 'warn',
    why: testWhy(test),
  };
}

/** The saves that come round again and again, in the cold air or the water. Each failure is a level of exhaustion. */
function repeatedSaves(member: Member, tests: readonly D20Test[]): Badge | null {
  const [first] = tests;
  if (!first) return null;
  const fatal = member.exhaustion.length === DEADLY - 1;
  return {
    text: `${counted(tests.length, 'cold save')}, ${percent(chanceToFail(first))} to fail each${fatal ? ', and one kills' : ''}`,
    tone: fatal ? 'bad' : 'warn',
    why: testWhy(first),
  };
}

const LIKELY_ENOUGH = 0.95;

/** The night is rehearsed on an average haul, so a fire that needs the haul is no certainty. */
function woodBadge({ after, report, table, woodChecks }: Night, g: Group): Badge | null {
  const checks = table.asked.filter(({ rule }) => rule === 'camp.firewood');
  const likely = Math.round(sum(checks, (check) => averageOver(check, check.dc ?? 0)));
  const needed = Math.ceil(
    likely - poundsHeld(after, bandOf(after, sameGroup(after, g)).holders, 'firewood'),
  );
  if (needed <= 0 || report?.fire.trouble) return null;
  const chance = chanceOfYield(woodChecks, needed);
  const again =
    woodChecks.length > checks.length ? ', and go out again until bedtime if that falls short' : '';
  return {
    text: `${percent(chance)} for enough wood`,
    tone: chance < LIKELY_ENOUGH ? 'warn' : 'good',
    why: why(
      'camp.firewood',
      'Wood for tonight',
      `The fire needs ${pounds(needed)} more than they have. The gatherers bring in about ${pounds(likely)}${again}.`,
    ),
  };
}

/** Whether a bed keeps off the cold with no fire. */
function isSnug({ shelter, bedroll }: Bed): boolean {
  return isIndoors(shelter) || (bedroll && isCovered(shelter));
}

export function risksOf(c: Campaign, night: Night, member: Member): Badge[] {
  const own = night.table.asked.filter((test) => test.who.id === member.id);
  const [save, comfort] = ['cold.camp', 'rest.comfort'].map((id) => own.find(({ rule }) => rule === id));
  const harms = certainHarms(member, night.after, night.table);
  const woken = memberById(night.after, member.id);
  if (woken.dead) return harms;
  const g = groupOf(c, member);
  // The lost have no share in the party’s fire.
  const needsFire = !g.search && (usesWarmth(c) || !night.beds.get(member.id)?.every(isSnug));
  const risks = present<Badge>([
    isDying(member) && { text: 'Dying: no rest helps until they are stable', tone: 'bad', icon: 'down' },
    ...harms,
    save && {
      text: `DC ${save.dc}, ${percent(chanceToFail(save))} to fail`,
      tone: 'warn',
      why: testWhy(save),
    },
    save && harmBadge(save, woken.hp),
    repeatedSaves(
      member,
      own.filter((test) => test !== save && test.rule.startsWith('cold.')),
    ),
    woken.conLost <= member.conLost && warmthBadge(c, night, member),
    comfort && comfortBadge(c, comfort),
    needsFire && woodBadge(night, g),
  ]);
  return risks.length ? risks : [{ text: 'Safe', tone: 'good' }];
}
