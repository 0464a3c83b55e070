import { klona } from 'klona/json';
import * as v from 'valibot';
import type { Campaign } from '../../state/campaign';
import { DRYING_MINUTES, isWet } from '../../cold/wet';
import { amount, Id, whole } from '../../basics/fields';
import { counted, listed } from '../../basics/words';
import { DEADLY, settleExhaustion } from '../../party/exhaustion';
import { die, maxHpOf, setHp } from '../../party/hit-points';
import { memberById, audienceFor } from '../../party/members';
import { Exhaustion, HitPoints, type Member } from '../../state/party';
import { slotPools } from '../../party/slots';
import { refuse } from '../../basics/refusal';
import type { Table } from '../../state/table';
import { say } from '../../basics/sentences';
import { withFigures } from '../../party/figures';
import { sum } from '../../basics/sums';

export const Condition = v.object({
  member: Id,
  hp: v.optional(HitPoints),
  exhaustion: v.optional(Exhaustion),
  wet: v.optional(v.boolean()),
  dead: v.optional(v.boolean()),
  daysWithoutFood: v.optional(amount(0, 1000)),
  /** Spent slots, from 1st level up, and then pact slots. */
  slotsSpent: v.optional(v.array(whole(0, 20))),
  carriedBy: v.optional(v.nullable(Id)),
});
export type Condition = v.InferOutput<typeof Condition>;

/** The slots that are spent in `to` and not in `from`. */
function slotsGone(from: Member, to: Member): number {
  const before = slotPools(from);
  return sum(
    slotPools(to).map(({ spent }, level) => spent - (before[level]?.spent ?? 0)),
    (more) => Math.max(0, more),
  );
}

function changesBetween(c: Campaign, was: Member, now: Member): string[] {
  const { exhaustion, carriedBy } = now;
  const causes = exhaustion.length ? ` (${listed([...new Set(exhaustion)])})` : '';
  const [spent, regained] = [slotsGone(was, now), slotsGone(now, was)];
  return [
    was.dead && !now.dead && 'brought back to life',
    now.hp !== was.hp && `${was.hp} to ${now.hp} HP`,
    String(exhaustion) !== String(was.exhaustion) &&
      `exhaustion ${was.exhaustion.length} to ${exhaustion.length}${causes}`,
    isWet(now) !== isWet(was) && (isWet(now) ? 'soaked' : 'dry again'),
    now.daysWithoutFood !== was.daysWithoutFood && `${counted(now.daysWithoutFood, 'day')} without food`,
    spent > 0 && `${counted(spent, 'spell slot')} spent`,
    regained > 0 && `${counted(regained, 'spell slot')} regained`,
    carriedBy !== was.carriedBy && `carried by ${carriedBy ? memberById(c, carriedBy).name : 'whoever can'}`,
  ].filter((change) => change !== false);
}

/** `field` is where this condition sits in the command's input. */
export function checkCondition(c: Campaign, { member: id, hp = 0, dead }: Condition, field = ''): void {
  const member = memberById(c, id);
  if (hp > member.maxHp) refuse(`Their maximum is ${member.maxHp}.`, `${field}hp`);
  if (hp && member.dead && dead !== false)
    refuse(`${member.name} is dead. Untick Dead to bring them back.`, `${field}hp`);
}

function writeDown(c: Campaign, member: Member, wanted: Condition): void {
  member.exhaustion = wanted.exhaustion ?? member.exhaustion;
  member.daysWithoutFood = wanted.daysWithoutFood ?? member.daysWithoutFood;
  if (wanted.carriedBy !== undefined) member.carriedBy = wanted.carriedBy;
  if (wanted.wet !== undefined && wanted.wet !== isWet(member))
    Object.assign(member, { wetMinutes: wanted.wet ? DRYING_MINUTES : 0, soaking: null });
  slotPools(member).forEach(
    (slot, level) => (slot.spent = Math.min(slot.total, wanted.slotsSpent?.[level] ?? slot.spent)),
  );
  const revived = member.dead && wanted.dead === false;
  if (revived) {
    // Six levels, or no CON at all, would kill them again on the spot.
    member.conLost = Math.min(member.conLost, member.scores.con - 1);
    Object.assign(member, { dead: false, exhaustion: member.exhaustion.slice(0, DEADLY - 1) });
  }
  const lifeless = member.dead || wanted.dead || member.exhaustion.length >= DEADLY;
  member.hp = lifeless
    ? 0
    : Math.min(maxHpOf(c, member), revived ? wanted.hp || 1 : (wanted.hp ?? member.hp));
}

/** `how` is what a death is put down to. */
export function setCondition(c: Campaign, table: Table, wanted: Condition, how: string): void {
  const member = memberById(c, wanted.member);
  const was = klona(member);
  writeDown(c, member, wanted);
  const changes = changesBetween(c, was, member);
  // A wound of a quarter of their HP is one that a player would retell. Going down has an entry of its own.
  const weight =
    member.hp > 0 && !wanted.dead && was.hp - member.hp >= member.maxHp / 4 ? 'notable' : 'routine';
  const text = say`${member}: ${changes}.`;
  if (changes.length)
    table.tell?.({
      kind: 'health',
      who: [member],
      to: weight === 'notable' ? 'all' : audienceFor(member),
      weight,
      beat: { plight: 'hurt' },
      ...(weight === 'notable' ? withFigures(member, text, say`${member} is badly hurt.`) : { text }),
    });
  settleExhaustion(c, table, member);
  if (wanted.dead && !member.dead) die(table, member, how);
  setHp(c, table, member, member.hp);
}
