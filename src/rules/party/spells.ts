import { HOUR } from '../basics/calendar';
import type { Campaign } from '../state/campaign';
import type { Member, Spell } from '../state/party';
import { isKeptBy } from '../state/group';
import { isAble } from './members';
import { isNamed, occasionOf, servesAll, type Occasion } from './spell-kinds';

export const RITUAL_MINUTES = 10;

/** "free" is the DM's ruling that it needs no slot: a scroll, a wand or a feat. */
export const WAYS = ['slot', 'ritual', 'free'] as const;
export type Way = (typeof WAYS)[number];

export interface KnownSpell {
  caster: Member;
  spell: Spell;
}

export function minutesOfSpell({ hours }: Spell): number {
  return Math.round(hours * HOUR);
}

/** Whether the spell's boon is on them, and lasts until `moment`. Of the party's boons, what is shared out serves one group only. */
export function isUnder(c: Campaign, member: Member, spell: Spell, moment: number): boolean {
  return c.boons.some(
    (boon) =>
      (boon.holder ?? member.id) === member.id &&
      (boon.holder !== null || !boon.effects.every(servesAll) || isKeptBy(c, member.group, boon)) &&
      isNamed(boon, spell.name) &&
      (boon.endsAt ?? moment) >= moment,
  );
}

const NONE: readonly KnownSpell[] = [];

/** What those who are fit to cast have orders for, the lowest level first. */
export function standingSpells(
  c: Campaign,
  members: readonly Member[],
  occasion: Occasion,
): readonly KnownSpell[] {
  let orders = NONE;
  for (const caster of members)
    for (const spell of caster.spells)
      if (spell.standing && occasionOf(spell) === occasion && isAble(c, caster))
        orders = [...orders, { caster, spell }].sort((a, b) => a.spell.level - b.spell.level);
  return orders;
}
