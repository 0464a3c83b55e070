import * as v from 'valibot';
import { Id, LIMITS, Name } from '../../basics/fields';
import { checkRoom, refuse } from '../../basics/refusal';
import { say } from '../../basics/sentences';
import { standingStill } from '../../camp/pitch';
import { isAble, memberById, travellers, everyoneWith } from '../../party/members';
import { slotFor } from '../../party/slots';
import { isNamed, servesAll, occasionOf } from '../../party/spell-kinds';
import { RITUAL_MINUTES, WAYS, type KnownSpell, type Way } from '../../party/spells';
import type { Campaign } from '../../state/campaign';
import { command } from '../../state/command';
import { groupOf, type Group } from '../../state/group';
import { Spell } from '../../state/party';
import { calmFlyingMph } from '../../travel/flight';
import { flyStraight } from '../../travel/heading';
import { passAllOf } from '../time/pass-time';
import { checkEffects } from './boon-commands';
import { cast } from './casting';
import { usualTargets } from '../../camp/spell-targets';

const OnAList = { member: Id, name: Name };

function knownBy(c: Campaign, id: string, name: string): KnownSpell {
  const caster = memberById(c, id);
  const spell = caster.spells.find((one) => isNamed(one, name));
  return { caster, spell: spell ?? refuse(`${caster.name} has no spell called ${name}.`) };
}

function checkCasting(c: Campaign, g: Group, { caster, spell }: KnownSpell, way: Way): void {
  if (!everyoneWith(c, g).includes(caster) || !isAble(c, caster)) refuse(`${caster.name} cannot cast now.`);
  if (way === 'ritual' && !spell.ritual) refuse(`${spell.name} is not a ritual.`);
  if (way === 'slot' && spell.level && !slotFor(caster, spell.level))
    refuse(`${caster.name} has no slot left for ${spell.name}.`);
}

export const spellCommands = {
  /** It takes the place of the spell that it `replaces`, and of any of its own name. */
  saveSpell: command({
    input: v.object({ member: Id, ...Spell.entries, replaces: v.optional(Name) }),
    label: (c, _, { member, name }) => `${memberById(c, member).name}’s ${name}`,
    run(c, _g, _table, { member: id, replaces, ...spell }) {
      checkEffects(spell.effects);
      const member = memberById(c, id);
      const isOld = (one: Spell): boolean => isNamed(one, spell.name) || one.name === replaces;
      const [place, others] = [member.spells.findIndex(isOld), member.spells.filter((one) => !isOld(one))];
      checkRoom(others, LIMITS.spells, 'spells');
      const standing = spell.standing && occasionOf(spell) !== null;
      member.spells = others.toSpliced(place < 0 ? others.length : place, 0, { ...spell, standing });
    },
  }),

  removeSpell: command({
    input: v.object(OnAList),
    label: (c, _, { member, name }) => `Remove ${memberById(c, member).name}’s ${name}`,
    run(c, _g, _table, { member, name }) {
      const { caster, spell } = knownBy(c, member, name);
      caster.spells = caster.spells.filter((other) => other !== spell);
    },
  }),

  orderSpell: command({
    input: v.object({ ...OnAList, standing: v.boolean() }),
    label: (_, _g, { name, standing }) => `${standing ? 'Give' : 'End'} the standing order for ${name}`,
    run(c, _g, _table, { member, name, standing }) {
      const { spell } = knownBy(c, member, name);
      if (standing && !occasionOf(spell)) refuse(`${spell.name} is of no use at a meal or at bedtime.`);
      spell.standing = standing;
    },
  }),

  castSpell: command({
    input: v.object({ ...OnAList, way: v.optional(v.picklist(WAYS), 'slot'), target: v.optional(Id) }),
    label: (c, _, { member, name }) => `${memberById(c, member).name} casts ${name}`,
    run(c, played, table, { member, name, way, target }) {
      const known = knownBy(c, member, name);
      const { caster, spell } = known;
      checkCasting(c, played, known, way);
      const chosen = target && !spell.effects.every(servesAll) ? memberById(c, target) : null;
      if (chosen && !travellers(c, groupOf(c, caster)).includes(chosen))
        refuse(`${chosen.name} is not with ${caster.name}.`);
      if (way === 'ritual') passAllOf(c, played, table, RITUAL_MINUTES, standingStill(played));
      if (!isAble(c, caster)) {
        const text = say`${caster} cannot finish casting ${spell}.`;
        return table.tell?.({ kind: 'party', rule: 'party.spells', who: [caster], to: 'all', text });
      }
      const g = groupOf(c, caster);
      const targets = new Set([...(chosen ? [chosen] : []), ...usualTargets(c, g, known)]);
      const flew = calmFlyingMph(c, g);
      cast(c, g, table, known, { way, targets: [...targets].slice(0, spell.creatures), weight: 'notable' });
      if (!flew && calmFlyingMph(c, g)) flyStraight(c, g);
    },
  }),
};
