import { LIMITS } from '../../basics/fields';
import { shelterRoom } from '../../camp/shelter';
import { lastingUntil } from '../../camp/tonight';
import { planMeal } from '../../food/meal';
import { dailyFood } from '../../food/rations';
import { castingsPaidFor, isPackSpell } from '../../gear/packs';
import { inTown } from '../../map/whereabouts';
import { bandOf } from '../../party/bands';
import { membersOf } from '../../party/roster';
import { slotFor } from '../../party/slots';
import { servesAll } from '../../party/spell-kinds';
import {
  isUnder,
  minutesOfSpell,
  RITUAL_MINUTES,
  standingSpells,
  type KnownSpell,
  type Way,
} from '../../party/spells';
import type { Campaign } from '../../state/campaign';
import type { Band } from '../../state/conditions';
import type { Group } from '../../state/group';
import type { Member } from '../../state/party';
import { LONG_REST } from '../../state/rest';
import type { Table } from '../../state/table';
import { cast, usualTargets } from './casting';

function hasSatForARitual(c: Campaign, g: Group): boolean {
  const last = g.doings.at(-1);
  return last?.to === c.now && last.activity === 'camp' && last.to - last.from >= RITUAL_MINUTES;
}

/** An order runs up no debt, so it gives false where a slot or the components are lacking. */
function obey(c: Campaign, g: Group, table: Table, known: KnownSpell, way: Way, targets: Member[]): boolean {
  const { caster, spell } = known;
  if (way === 'slot' && spell.level && !slotFor(caster, spell.level)) return false;
  if (isPackSpell(c, spell.name) && !castingsPaidFor(c, g)) return false;
  if (c.boons.length + targets.length > LIMITS.boons) return false;
  cast(c, g, table, known, { way, targets });
  return true;
}

/** Before a meal on the trail, for as long as a member would still eat from the stores. */
export function castForTheMeal(c: Campaign, g: Group, table: Table, band: Band): void {
  for (const known of standingSpells(c, band.members, 'meal'))
    while (dailyFood(c, planMeal(c, g, band).eaters) > 0)
      if (!obey(c, g, table, known, 'slot', usualTargets(c, g, known))) break;
}

/** Whom it would do some good until `moment`. Nobody needs a shelter who has one as good. */
function inNeedOf(c: Campaign, g: Group, known: KnownSpell, moment: number): Member[] {
  const { spell } = known;
  const band = bandOf(c, g);
  const lacks = (member: Member): boolean => !isUnder(c, member, spell, moment);
  if (spell.effects.every(({ kind }) => kind === 'shelter')) {
    const { magic = 0, building = 0 } = shelterRoom(lastingUntil(c, moment), g, band, true);
    return magic + building < band.members.length && lacks(known.caster) ? [known.caster] : [];
  }
  if (spell.effects.every(servesAll) && !band.members.every(lacks)) return [];
  return usualTargets(c, g, known, moment).filter(lacks);
}

/** As a group turns in. A ritual fills the last minutes of an evening in camp, and with no evening it takes a slot. */
export function castForTheNight(c: Campaign, g: Group, table: Table): void {
  for (const known of standingSpells(c, membersOf(c, g), 'bedtime')) {
    if (inTown(c, g)) return;
    const targets = inNeedOf(c, g, known, c.now + Math.min(LONG_REST, minutesOfSpell(known.spell)));
    const way = known.spell.ritual && hasSatForARitual(c, g) ? 'ritual' : 'slot';
    if (targets.length) obey(c, g, table, known, way, targets);
  }
}
