import type { Campaign } from '../state/campaign';
import type { Member } from '../state/party';
import type { Table } from '../state/table';
import { travellers } from '../party/members';
import { groupOf, type Group } from '../state/group';
import { type Words, say } from '../basics/sentences';
import { sum } from '../basics/sums';

export const COMPONENTS_GP_A_USE = 25;
const COMPONENTS_GP_A_SPELL = 10;

export function packPounds(c: Campaign, member: Member): number {
  return c.house.packs ? Math.min(100, 10 * member.packUses) : 0;
}

/** Whose packs would pay: the member's own, and then the fullest of those with them. Null if there is too little in all. */
export function pooled(c: Campaign, member: Member, uses: number): Map<Member, number> | null {
  const friends = travellers(c, groupOf(c, member));
  const shares = new Map<Member, number>();
  let owed = uses;
  for (const payer of [
    member,
    ...friends.filter((friend) => friend !== member).sort((a, b) => b.packUses - a.packUses),
  ]) {
    const share = Math.min(owed, payer.packUses);
    if (share) shares.set(payer, share);
    owed -= share;
  }
  return owed ? null : shares;
}

export function isPackSpell(c: Campaign, name: string): boolean {
  return (
    c.house.packs && c.house.packSpells.some((spell) => spell.toLowerCase() === name.trim().toLowerCase())
  );
}

/** How many castings the group's components and packs would pay for. */
export function castingsPaidFor(c: Campaign, g: Group): number {
  return Math.floor(g.componentsGp / COMPONENTS_GP_A_SPELL) + sum(travellers(c, g), (one) => one.packUses);
}

/** Components first, and then a pack use. With neither the spell is still cast, and the journal says what is owed. */
export function payForSpell(
  c: Campaign,
  g: Group,
  table: Table,
  spell: Words,
  caster: Member | undefined,
): void {
  const tell = (text: Words, who: Member[] = []): void =>
    table.tell?.({ kind: 'gear', rule: 'pack.spells', who, to: 'all', text: say`${spell} ${text}.` });
  if (g.componentsGp >= COMPONENTS_GP_A_SPELL) {
    g.componentsGp -= COMPONENTS_GP_A_SPELL;
    return tell(say`consumes ${{ cp: COMPONENTS_GP_A_SPELL * 100 }} of components`);
  }
  const [payer] = (caster && pooled(c, caster, 1)?.keys()) ?? [];
  if (!payer) return tell('is cast with no components and no pack use to pay for it');
  payer.packUses -= 1;
  tell(say`consumes a use of ${payer}’s pack`, [payer]);
}
