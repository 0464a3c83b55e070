import * as v from 'valibot';
import type { Campaign } from '../../state/campaign';
import { command } from '../../state/command';
import { Id, Name } from '../../basics/fields';
import { worthOf } from '../../state/coins';
import { COLD_PROTECTIONS, setColdProtection } from '../../party/cold-protection';
import { maxHpOf } from '../../party/hit-points';
import { comeBack, goAbsent } from './absence';
import { removeMember } from './leaving';
import { memberById, ownWarmth, packLimit } from '../../party/members';
import { addMember, tellJoined } from '../../party/new-member';
import { HitDie, Member, Sheet, WARMTH_POINT } from '../../state/party';
import { refuse } from '../../basics/refusal';
import { say } from '../../basics/sentences';
import { coinText } from '../../basics/words';
import { groupCalled, groupOf } from '../../state/group';

function checkSpent(sheet: Partial<Sheet>): void {
  for (const pools of ['hitDice', 'slots'] as const) {
    const index = sheet[pools]?.findIndex((pool) => pool.spent > pool.total) ?? -1;
    if (index >= 0) refuse('More are spent than they have.', `sheet.${pools}.${index}.spent`);
  }
  if (sheet.pactSlots && sheet.pactSlots.spent > sheet.pactSlots.total)
    refuse('More are spent than they have.', 'sheet.pactSlots.total');
}

function editSheet(c: Campaign, member: Member, sheet: Partial<Sheet>): void {
  const unhurt = member.hp === maxHpOf(c, member);
  const oldLevel = member.level;
  const warm = member.warmth >= ownWarmth(member.scores.con) * WARMTH_POINT;
  const stocked = member.packUses === packLimit(member);
  Object.assign(member, sheet);
  // A single class's Hit Dice follow its level; a multiclass must say which class rose.
  const [pool, ...others] = member.hitDice;
  if (pool && !others.length && pool.total === oldLevel) {
    pool.total = member.level;
    pool.spent = Math.min(pool.spent, pool.total);
  }
  if (warm) member.warmth = Math.max(member.warmth, ownWarmth(member.scores.con) * WARMTH_POINT);
  member.packUses = stocked ? packLimit(member) : Math.min(member.packUses, packLimit(member));
  member.conLost = Math.min(member.conLost, member.scores.con - 1);
  member.hp = unhurt ? maxHpOf(c, member) : Math.min(member.hp, maxHpOf(c, member));
}

export const partyCommands = {
  addMember: command({
    input: v.object({
      sheet: v.object({ ...v.partial(Sheet).entries, name: Name, hitDie: v.optional(HitDie) }),
      coldProtection: v.optional(v.picklist(COLD_PROTECTIONS), 'none'),
    }),
    label: (_, _g, { sheet }) => `Add ${sheet.name}`,
    run(c, g, table, { sheet, coldProtection }) {
      checkSpent(sheet);
      const member = addMember(c, g, sheet);
      setColdProtection(c, member, coldProtection);
      tellJoined(c, table, member);
    },
  }),

  editMember: command({
    input: v.object({
      member: Id,
      sheet: v.partial(v.object({ ...Sheet.entries, landVehicles: Member.entries.landVehicles })),
    }),
    label: (c, _, { member }) => `Edit ${memberById(c, member).name}`,
    run(c, _, table, input) {
      checkSpent(input.sheet);
      const member = memberById(c, input.member);
      const worth = worthOf(member.coins);
      editSheet(c, member, input.sheet);
      const details =
        worthOf(member.coins) === worth
          ? []
          : [`Coins: ${coinText(worth)} to ${coinText(worthOf(member.coins))}.`];
      table.tell?.({
        kind: 'party',
        who: [member],
        details,
        to: 'all',
        text: say`${member}’s sheet is updated.`,
      });
    },
  }),

  setAway: command({
    input: v.object({ member: Id, away: v.boolean() }),
    label: (c, _, { member, away }) => `${memberById(c, member).name} ${away ? 'is absent' : 'is back'}`,
    run(c, g, table, input) {
      const member = memberById(c, input.member);
      if (member.away === input.away) return;
      if (input.away) goAbsent(c, table, member);
      else comeBack(c, g, table, member);
    },
  }),

  removeMember: command({
    input: v.object({ member: Id }),
    label: (c, _, { member }) => `Remove ${memberById(c, member).name}`,
    run(c, _, table, input) {
      const member = memberById(c, input.member);
      const coins = worthOf(member.coins);
      const details = coins ? [`Their ${coinText(coins)} goes to the purse.`] : [];
      table.tell?.({
        kind: 'party',
        who: [member],
        details,
        to: 'all',
        weight: 'notable',
        text: say`${member} leaves ${groupCalled(c, groupOf(c, member))} for good.`,
      });
      removeMember(c, table, member);
    },
  }),
};
