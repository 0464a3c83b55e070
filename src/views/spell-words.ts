import { capitalised } from '../rules/basics/words';
import { slotName } from '../rules/party/slots';
import { occasionOf, type Occasion } from '../rules/party/spell-kinds';
import type { Spell } from '../rules/state/party';
import { present } from './parts';

export const ORDER_NAMES: Record<Occasion, string> = { meal: 'at every meal', bedtime: 'at every bedtime' };

export function spellSummary(spell: Spell): string {
  const occasion = spell.standing && occasionOf(spell);
  const kind = spell.level ? `${slotName(spell.level)} ${spell.ritual ? 'ritual' : 'spell'}` : 'cantrip';
  return capitalised(present([kind, occasion && ORDER_NAMES[occasion]]).join(', '));
}
