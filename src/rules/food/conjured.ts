import { klona } from 'klona/json';
import { dayOf } from '../basics/calendar';
import { sum } from '../basics/sums';
import { castingsPaidFor, isPackSpell } from '../gear/packs';
import { regainSlots, slotFor, slotPools } from '../party/slots';
import { standingSpells } from '../party/spells';
import type { Campaign } from '../state/campaign';
import type { Band } from '../state/conditions';
import type { Group } from '../state/group';
import type { Member, Spell } from '../state/party';
import { dailyFood } from './rations';
import { feeds } from '../party/spell-kinds';
import { longRestsLeft } from '../party/members';

export function mouthsFedBy({ effects }: Spell): number {
  return effects.find(feeds)?.amount ?? 0;
}

/**
 * What standing orders would cast at each coming meal, given who would eat from the stores. A night in the wild lies
 * between one meal and the next, and nothing else is taken to draw on slots or packs.
 */
export function spellsAtMeals(c: Campaign, g: Group, band: Band, sittings: readonly Member[][]): Spell[][] {
  const members = band.members.map((member) => ({
    ...member,
    slots: klona(member.slots),
    pactSlots: klona(member.pactSlots),
  }));
  const orders = standingSpells(c, members, 'meal');
  const sleepsFirst = !!g.rest || g.lastMealDay >= dayOf(c.now);
  let paidFor = castingsPaidFor(c, g);
  return sittings.map((eaters, meal) => {
    for (const member of meal || sleepsFirst ? members : [])
      if (!c.house.rests.limits || longRestsLeft(member)) {
        regainSlots(slotPools(member));
        member.longRestsSpent += 1;
      }
    const cast: Spell[] = [];
    for (const { caster, spell } of orders)
      while (dailyFood(c, eaters.slice(sum(cast, mouthsFedBy))) > 0) {
        const slot = spell.level ? slotFor(caster, spell.level) : null;
        if (slot === undefined || (isPackSpell(c, spell.name) && paidFor-- <= 0)) break;
        if (slot) slot.pool.spent += 1;
        cast.push(spell);
      }
    return cast;
  });
}
