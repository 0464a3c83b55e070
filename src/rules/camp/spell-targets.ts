import { Campaign } from '../state/campaign';
import { Group } from '../state/group';
import { type KnownSpell, isUnder, minutesOfSpell } from '../party/spells';
import { Member } from '../state/party';
import { servesAll, feeds, isNamed } from '../party/spell-kinds';
import { speedOf } from '../travel/stride';
import { travellers } from '../party/members';
import { giveBoon } from '../party/boons';

/** Whom it is cast on unless the DM says: those without it, walkers before riders, the slowest first, then the caster. */
export function usualTargets(c: Campaign, g: Group, { caster, spell }: KnownSpell, until = c.now): Member[] {
  if (spell.effects.every(servesAll)) return [caster];
  const ranks = [
    (one: Member) => Number(isUnder(c, one, spell, until)),
    (one: Member) => Number(!!one.seat),
    (one: Member) => speedOf(c, one).feet,
    (one: Member) => Number(one !== caster),
  ];
  return travellers(c, g)
    .sort((a, b) => ranks.reduce((order, rank) => order || rank(a) - rank(b), 0))
    .slice(0, spell.creatures);
}

/** Casting again renews a boon, but food adds up. What is shared out comes once, however many the targets. */
export function bestow(c: Campaign, { spell }: KnownSpell, targets: readonly Member[]): void {
  const { name } = spell;
  const isFood = spell.effects.some(feeds);
  targets.forEach(({ id: holder }, index) => {
    if (!isFood)
      c.boons = c.boons.filter(
        (boon) => boon.holder !== holder || boon.endsAt === null || !isNamed(boon, name),
      );
    const effects = spell.effects.filter((one) => !index || !servesAll(one)).map((one) => ({ ...one }));
    giveBoon(c, { name, holder, effects, endsAt: c.now + minutesOfSpell(spell) });
  });
}
