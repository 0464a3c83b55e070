import { say } from '../../basics/sentences';
import { isPackSpell, payForSpell } from '../../gear/packs';
import { slotFor, slotName } from '../../party/slots';
import { minutesOfSpell, type KnownSpell, type Way } from '../../party/spells';
import type { Campaign } from '../../state/campaign';
import type { Group } from '../../state/group';
import { restrictionsOn } from '../../state/house/lists';
import type { Member } from '../../state/party';
import type { Table } from '../../state/table';
import { bestow } from '../../camp/spell-targets';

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
