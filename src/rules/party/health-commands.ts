import * as v from 'valibot';
import type { Campaign } from '../campaign';
import { DRYING_MINUTES, isWet } from '../cold/wet';
import { command, refuse } from '../command';
import type { Table } from '../dice/table';
import { amount, Id, Prose, whole } from '../fields';
import { itemById, itemText, removeItem } from '../gear/items';
import { HowMany } from '../gear/schema';
import { passAllOf } from '../time/pass-time';
import { settleSearch } from '../travel/search';
import { counted, duration, listed } from '../words';
import { rollDeathSaves } from './death-saves';
import { settleExhaustion } from './exhaustion';
import { die, isDying, maxHpOf, setHp, stabilise } from './hit-points';
import { memberById } from './members';
import { Exhaustion, HitPoints, type Member } from './schema';
import { slotPools } from './slots';

const Condition = v.object({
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
type Condition = v.InferOutput<typeof Condition>;

function changesTo(c: Campaign, member: Member, wanted: Condition): string[] {
  const { hp = member.hp, exhaustion = member.exhaustion, daysWithoutFood = member.daysWithoutFood } = wanted;
  const { wet = isWet(member), slotsSpent = [], carriedBy = member.carriedBy } = wanted;
  const causes = exhaustion.length ? ` (${listed([...new Set(exhaustion)])})` : '';
  return [
    member.dead && wanted.dead === false && 'brought back to life',
    hp !== member.hp && `${member.hp} to ${hp} HP`,
    String(exhaustion) !== String(member.exhaustion) &&
      `exhaustion ${member.exhaustion.length} to ${exhaustion.length}${causes}`,
    wet !== isWet(member) && (wet ? 'soaked' : 'dry again'),
    daysWithoutFood !== member.daysWithoutFood && `${counted(daysWithoutFood, 'day')} without food`,
    slotPools(member).some((slot, level) => slot.spent !== (slotsSpent[level] ?? slot.spent)) &&
      'spell slots updated',
    carriedBy !== member.carriedBy &&
      `carried by ${carriedBy ? memberById(c, carriedBy).name : 'whoever can'}`,
  ].filter((change) => change !== false);
}

/** `field` is where this condition sits in the command's input. */
function setCondition(c: Campaign, table: Table, wanted: Condition, field: string): void {
  const member = memberById(c, wanted.member);
  if (wanted.hp !== undefined && wanted.hp > member.maxHp)
    refuse(`Their maximum is ${member.maxHp}.`, `${field}hp`);
  const revived = member.dead && wanted.dead === false;
  const changes = changesTo(c, member, wanted);
  if (changes.length)
    table.tell?.({ kind: 'health', who: [member], text: `${member.name}: ${listed(changes)}.` });

  member.exhaustion = wanted.exhaustion ?? member.exhaustion;
  member.daysWithoutFood = wanted.daysWithoutFood ?? member.daysWithoutFood;
  if (wanted.carriedBy !== undefined) member.carriedBy = wanted.carriedBy;
  if (wanted.wet !== undefined && wanted.wet !== isWet(member))
    Object.assign(member, { wetMinutes: wanted.wet ? DRYING_MINUTES : 0, soaking: null });
  slotPools(member).forEach(
    (slot, level) => (slot.spent = Math.min(slot.total, wanted.slotsSpent?.[level] ?? slot.spent)),
  );
  if (revived) {
    // Six levels, or no CON at all, would kill them again on the spot.
    member.conLost = Math.min(member.conLost, member.scores.con - 1);
    Object.assign(member, { dead: false, hp: 1, exhaustion: member.exhaustion.slice(0, 5) });
  }
  settleExhaustion(c, table, member);
  if (wanted.dead && !member.dead) die(table, member, 'by the DM’s word');
  setHp(c, table, member, Math.min(maxHpOf(c, member), revived ? wanted.hp || 1 : (wanted.hp ?? member.hp)));
  settleSearch(c);
}

export const healthCommands = {
  setCondition: command({
    input: Condition,
    label: (c, { member }) => `Change ${memberById(c, member).name}’s condition`,
    run: (c, table, input) => setCondition(c, table, input, ''),
  }),

  rollDeathSaves: command({
    input: v.object({}),
    label: () => 'Death saves',
    run(c, table) {
      const dying = c.members.filter(isDying);
      if (!dying.length) refuse('Nobody is dying.');
      rollDeathSaves(c, table, dying);
    },
  }),

  stabilise: command({
    input: v.object({ member: Id }),
    label: (c, { member }) => `Stabilise ${memberById(c, member).name}`,
    run(c, table, input) {
      const member = memberById(c, input.member);
      if (!isDying(member)) refuse(`${member.name} is not dying.`);
      stabilise(member);
      table.tell?.({
        kind: 'health',
        rule: 'health.hit-points',
        who: [member],
        text: `${member.name} is stabilised.`,
      });
    },
  }),

  afterFight: command({
    input: v.object({
      minutes: whole(0, 24 * 60),
      foe: v.optional(Prose, ''),
      members: v.array(Condition),
      losses: v.optional(v.array(v.object({ item: Id, count: HowMany })), []),
    }),
    label: () => 'After a fight',
    run(c, table, { minutes, foe, members, losses }) {
      const text = `A fight${foe.trim() && ` with ${foe.trim()}`}${minutes ? ` takes ${duration(minutes)}` : ''}.`;
      table.tell?.({ kind: 'health', rule: 'health.hit-points', text });
      // Losses come first: the counts on the sheet are from before the fire or a meal drew on them.
      losses.forEach(({ item: id, count }, index) => {
        const item = itemById(c, id);
        removeItem(c, item, count, `losses.${index}.count`);
        table.tell?.({ kind: 'gear', text: `Lost or used in the fight: ${itemText(item, count)}.` });
      });
      passAllOf(c, table, minutes, 'fight');
      members.forEach((wanted, index) => setCondition(c, table, wanted, `members.${index}.`));
    },
  }),
};
