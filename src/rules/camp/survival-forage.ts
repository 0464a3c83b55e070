import { forageDc, isForager } from './gathering';
import type { Campaign } from '../state/campaign';
import { check, type MemberTest } from '../checks/checks';
import type { TestResult } from '../basics/dice/rolls';
import { bandOf } from '../party/bands';
import { boonFor } from '../party/boons';
import { gainExhaustion, nextLevel } from '../party/exhaustion';
import type { Member } from '../state/party';
import { dayOf } from '../basics/calendar';
import { dieText, stepDie, stepsMissing } from '../food/survival-die';
import type { Table } from '../state/table';
import { groupOf } from '../state/group';
import { say } from '../basics/sentences';
import { audienceFor } from '../party/members';
import { withFigures } from '../party/figures';

/** None if they have foraged today. */
export function survivalForageCheck(c: Campaign, member: Member): MemberTest[] {
  const g = groupOf(c, member);
  if (member.foragedOn === dayOf(c.now)) return [];
  const note = isForager(member) ? undefined : 'Untrained: failure is a level of exhaustion';
  const test = check(c, member, 'survival', {
    rule: 'food.survival-forage',
    dc: forageDc(c, g),
    note,
    why: 'An hour foraging. Success raises their Survival Die a step.',
  });
  if (g.region.forageAdvantage) test.advantages.push('the DM’s word');
  return [test];
}

/** Who gets an expert's second step: by default whoever needs it most. */
function secondStep(c: Campaign, table: Table, expert: Member): Member | undefined {
  const needy = bandOf(c, groupOf(c, expert))
    .members.filter((member) => stepsMissing(member) > 0)
    .sort((a, b) => a.survivalDie - b.survivalDie);
  if (!needy.length) return undefined;
  const choices = needy.map((member) => ({
    value: member.id,
    label: `${member === expert ? 'Keeps it' : `Gives it to ${member.name}`} (${dieText(member.survivalDie)})`,
  }));
  const [decided] = table.decide([
    {
      rule: 'food.survival-forage',
      who: expert,
      title: 'A second step',
      why: 'An expert forager finds enough for two steps.',
      choices,
    },
  ]);
  return needy.find((member) => member.id === decided?.choice);
}

export function forageForDie(
  c: Campaign,
  table: Table,
  member: Member,
  { passed, record }: TestResult,
): void {
  const news = { kind: 'food', rule: 'food.survival-forage', who: [member], rolls: [record] } as const;
  member.foragedOn = dayOf(c.now);
  if (!passed) {
    table.tell?.({
      ...news,
      to: 'all',
      weight: 'notable',
      text: say`${member} forages in vain${isForager(member) ? '' : `, and reaches ${nextLevel(member)}`}.`,
    });
    if (!isForager(member)) gainExhaustion(c, table, member, 'foraging');
    return;
  }
  stepDie(member, 1);
  table.tell?.({
    ...news,
    to: audienceFor(member),
    ...withFigures(
      member,
      say`${member} forages, and their Survival Die is a ${dieText(member.survivalDie)}.`,
      say`${member} forages, and finds something.`,
    ),
  });
  const boon = boonFor(c, member, 'expert-forager');
  const other = boon && secondStep(c, table, member);
  if (!boon || !other) return;
  stepDie(other, 1);
  table.tell?.({
    ...news,
    who: [other],
    rolls: [],
    to: audienceFor(other),
    text: say`${other}’s Survival Die rises to a ${dieText(other.survivalDie)}, thanks to ${boon}.`,
  });
}
