import { clockText } from '../rules/basics/calendar';
import { textOf } from '../rules/basics/sentences';
import { capitalised, duration, listed, names } from '../rules/basics/words';
import { effectWords } from '../rules/party/boon-kinds';
import { everyoneWith, isAble, travellers } from '../rules/party/members';
import { slotFor, slotName } from '../rules/party/slots';
import { isNamed, servesAll, occasionOf } from '../rules/party/spell-kinds';
import { minutesOfSpell, RITUAL_MINUTES, type KnownSpell, type Way } from '../rules/party/spells';
import { usualTargets } from '../rules/camp/spell-targets';
import type { Campaign } from '../rules/state/campaign';
import { groupOf, type Group } from '../rules/state/group';
import type { Member, Spell } from '../rules/state/party';
import { boonNotes } from './house/previews';
import { optionsOf, present, type Badge, type Option } from './parts';
import { ORDER_NAMES } from './spell-words';

export interface CastRow {
  name: string;
  text: string;
  badges: Badge[];
  /** The first is the usual one. None for someone who cannot cast. */
  ways: { way: Way; text: string; hint: string }[];
  /** For a spell that is cast on one creature. */
  target: { usual: string; choices: Option[] } | null;
  order: { label: string; standing: boolean } | null;
}

export interface Caster {
  id: string;
  name: string;
  slots: string;
  spells: CastRow[];
}

function slotsText({ slots, pactSlots }: Member): string {
  const pools = [
    ...slots.map((pool, index) => ({ ...pool, name: slotName(index + 1) })),
    ...(pactSlots ? [{ ...pactSlots, name: 'pact' }] : []),
  ].filter(({ total }) => total);
  const left = pools.map(
    ({ name, total, spent }) => `${name.replace('-level', '')} ${total - spent}/${total}`,
  );
  return left.length ? `Slots left: ${left.join(' · ')}` : 'No slots';
}

function waysOf({ caster, spell }: KnownSpell): CastRow['ways'] {
  if (!spell.level) return [{ way: 'slot', text: 'Cast', hint: 'A cantrip' }];
  const slot = slotFor(caster, spell.level);
  const pool = slot?.pool === caster.pactSlots ? 'Pact' : slotName(slot?.level ?? spell.level);
  return present<CastRow['ways'][number]>([
    spell.ritual && { way: 'ritual', text: 'Ritual', hint: duration(RITUAL_MINUTES) },
    slot
      ? { way: 'slot', text: 'Cast', hint: `${pool} slot` }
      : { way: 'free', text: 'Cast anyway', hint: 'Spends no slot' },
  ]);
}

function upAlready(c: Campaign, party: readonly Member[], spell: Spell): Badge | null {
  const boons = c.boons.filter(
    (boon) => isNamed(boon, spell.name) && party.some(({ id }) => id === (boon.holder ?? id)),
  );
  if (!boons.length) return null;
  const holders = party.filter(({ id }) => boons.some(({ holder }) => holder === id));
  const ends = Math.min(...boons.map(({ endsAt }) => endsAt ?? Infinity));
  const on = spell.effects.every(servesAll) || !holders.length ? '' : ` on ${names(holders)}`;
  return { text: `Already up${on}${ends < Infinity ? `, until ${clockText(ends)}` : ''}`, tone: 'good' };
}

function castRow(c: Campaign, known: KnownSpell): CastRow {
  const { caster, spell } = known;
  const g = groupOf(c, caster);
  const party = travellers(c, g);
  const [ways, occasion] = [isAble(c, caster) ? waysOf(known) : [], occasionOf(spell)];
  const { cost, restrictions } = boonNotes(c, g, { name: spell.name, holder: caster.id });
  const [usual] = spell.creatures === 1 && !spell.effects.every(servesAll) ? usualTargets(c, g, known) : [];
  return {
    name: spell.name,
    text: present([
      capitalised(listed(spell.effects.map(effectWords).map(textOf))),
      duration(minutesOfSpell(spell)),
      spell.creatures > 1 && !spell.effects.every(servesAll) && `up to ${spell.creatures} members`,
      cost,
    ]).join(' · '),
    badges: present<Badge>([
      !ways.length && { text: `${caster.name} is unconscious`, tone: 'bad' },
      ways.some(({ way }) => way === 'free') && { text: 'No slot left', tone: 'warn' },
      upAlready(c, party, spell),
      ...restrictions.map(({ title }): Badge => ({ text: title, tone: 'warn' })),
    ]),
    ways,
    target: usual ? { usual: usual.id, choices: optionsOf(party) } : null,
    order: occasion && { label: ORDER_NAMES[occasion], standing: spell.standing },
  };
}

export function casters(c: Campaign, g: Group): Caster[] {
  return everyoneWith(c, g)
    .filter(({ spells }) => spells.length)
    .map((caster) => ({
      id: caster.id,
      name: caster.name,
      slots: slotsText(caster),
      spells: caster.spells.map((spell) => castRow(c, { caster, spell })),
    }));
}
