import type { Campaign } from '../state/campaign';
import { save, type MemberTest } from '../checks/checks';
import type { TestResult } from '../basics/dice/rolls';
import { stepDown } from '../food/survival-die';
import { gainExhaustion } from '../party/exhaustion';
import { COMPLICATIONS, type Complication, type Member } from '../state/party';
import { slotPools } from '../party/slots';
import type { Table } from '../state/table';
import { say } from '../basics/sentences';

export type Peace = 'found' | 'uneasy' | 'none';

export const COMPLICATION_NAMES: Record<Complication, string> = {
  trouble: 'Trouble finds them',
  'cut-off': 'Their comfort is cut off',
  die: 'Their Survival Die steps down',
  pack: 'Their pack loses a use',
  flaw: 'They gain a flaw',
  exhaustion: 'They gain a level of exhaustion',
};

export function comfortSave(c: Campaign, member: Member): MemberTest {
  const { peace, uneasyPeace } = c.house.dcs;
  const why = `Seeking comfort. ${peace} or more: a long rest, and rests refilled. ${uneasyPeace} or more: a long rest and a complication. Less, or a natural 1: a complication.`;
  return save(c, member, 'wis', {
    rule: 'rest.comfort',
    dc: uneasyPeace,
    needs: 'face',
    why,
    note: member.comfort.slice(0, 80) || undefined,
  });
}

export function peaceOf(c: Campaign, { total, face, passed }: TestResult): Peace {
  return face === 1 || !passed ? 'none' : total >= c.house.dcs.peace ? 'found' : 'uneasy';
}

/** Half of the slots of each level, as far as they were spent. Gives how many came back. */
export function regainHalfOfSlots(member: Member): number {
  let regained = 0;
  for (const slot of slotPools(member)) {
    const back = Math.min(slot.spent, Math.floor(slot.total / 2));
    slot.spent -= back;
    regained += back;
  }
  return regained;
}

function canPay(c: Campaign, member: Member, complication: Complication): boolean {
  if (complication === member.lastComplication) return false;
  if (complication === 'die') return c.house.food === 'survival-die' && member.survivalDie > 0;
  return complication !== 'pack' || (c.house.packs && member.packUses > 0);
}

function suffer(c: Campaign, table: Table, member: Member, complication: Complication): void {
  member.lastComplication = complication;
  const reminder = {
    trouble: ['The DM decides what kind, and when.'],
    flaw: ['Write it on their sheet.'],
    'cut-off': ['It lasts until the DM gives them a new one.'],
  };
  const details = complication in reminder ? reminder[complication as keyof typeof reminder] : [];
  table.tell?.({
    kind: 'rest',
    rule: 'rest.comfort',
    who: [member],
    details,
    to: 'all',
    text: say`${member}’s complication: ${COMPLICATION_NAMES[complication].toLowerCase().replace('survival die', 'Survival Die')}.`,
  });
  if (complication === 'cut-off') member.comfortCutOff = true;
  if (complication === 'die') stepDown(c, table, member);
  if (complication === 'pack') member.packUses -= 1;
  if (complication === 'exhaustion') gainExhaustion(c, table, member, 'comfort');
}

/** Each player picks among those that they can pay, and never the same twice running. */
export function pickComplications(
  c: Campaign,
  table: Table,
  members: readonly Member[],
): Map<Member, Complication> {
  const decisions = members.map((who) => {
    const choices = COMPLICATIONS.filter((one) => canPay(c, who, one)).map((value) => ({
      value,
      label: COMPLICATION_NAMES[value],
    }));
    return {
      rule: 'rest.comfort',
      who,
      title: 'A complication',
      why: 'Comfort has its price, and the player picks it.',
      choices,
    } as const;
  });
  const picked = new Map(
    table.decide(decisions).map(({ asked, choice }) => [asked.who, choice as Complication]),
  );
  for (const [member, complication] of picked) suffer(c, table, member, complication);
  return picked;
}
