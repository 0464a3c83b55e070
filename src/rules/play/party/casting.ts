import { say } from '../../basics/sentences';
import { isPackSpell, payForSpell } from '../../gear/packs';
import { giveBoon } from '../../party/boons';
import { travellers } from '../../party/members';
import { slotFor, slotName } from '../../party/slots';
import { isNamed, servesAll, feeds } from '../../party/spell-kinds';
import { isUnder, minutesOfSpell, type KnownSpell, type Way } from '../../party/spells';
import type { Campaign } from '../../state/campaign';
import type { Group } from '../../state/group';
import { restrictionsOn } from '../../state/house/lists';
import type { Member } from '../../state/party';
import type { Table } from '../../state/table';
import { speedOf } from '../../travel/stride';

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
function bestow(c: Campaign, { spell }: KnownSpell, targets: readonly Member[]): void {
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

interface Casting {
  way: Way;
  targets: Member[];
  /** One by a standing order is routine. */
  weight?: 'notable';
}

/** Spends the slot and the components, and gives the boon. A ritual's minutes have already passed. */
export function cast(
  c: Campaign,
  g: Group,
  table: Table,
  known: KnownSpell,
  { way, targets, weight }: Casting,
): void {
  const { caster, spell } = known;
  const slot = way === 'slot' && spell.level ? slotFor(caster, spell.level) : undefined;
  if (slot) slot.pool.spent += 1;
  bestow(c, known, targets);
  const isOnOthers = targets.some((target) => target !== caster);
  table.tell?.({
    kind: 'party',
    rule: 'party.spells',
    who: [...new Set([caster, ...targets])],
    to: 'all',
    weight,
    text: say`${caster} casts ${spell}${isOnOthers ? say` on ${targets}` : ''}${way === 'ritual' ? ' as a ritual' : ''}.`,
    details: [
      slot
        ? `It takes a ${slotName(slot.level)} slot, which leaves ${slot.pool.total - slot.pool.spent}.`
        : 'It takes no slot.',
      say`It lasts ${{ minutes: minutesOfSpell(spell) }}.`,
      ...restrictionsOn(c.house, spell.name).map(({ note }) => note),
    ],
  });
  if (isPackSpell(c, spell.name)) payForSpell(c, g, table, spell.name, caster);
}
