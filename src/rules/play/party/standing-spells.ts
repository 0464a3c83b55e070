import { planMeal } from '../../food/meal';
import { dailyFood } from '../../food/rations';
import { membersOf } from '../../party/roster';
import { standingSpells } from '../../party/spells';
import type { Campaign } from '../../state/campaign';
import type { Band } from '../../state/conditions';
import type { Group } from '../../state/group';
import type { Table } from '../../state/table';
import { cast } from './casting';
import { usualTargets } from '../../camp/spell-targets';
import { canObey, castingAtBedtime, minutesSat } from '../../camp/night-spells';

/** Before a meal on the trail, for as long as a member would still eat from the stores. */
export function castForTheMeal(c: Campaign, g: Group, table: Table, band: Band): void {
  for (const known of standingSpells(c, band.members, 'meal'))
    while (dailyFood(c, planMeal(c, g, band).eaters) > 0) {
      const targets = usualTargets(c, g, known);
      if (!canObey(c, g, known, 'slot', targets)) break;
      cast(c, g, table, known, { way: 'slot', targets });
    }
}

/** As a group turns in. */
export function castForTheNight(c: Campaign, g: Group, table: Table): void {
  for (const known of standingSpells(c, membersOf(c, g), 'bedtime')) {
    const casting = castingAtBedtime(c, g, known, minutesSat(c, g));
    if (casting) cast(c, g, table, known, casting);
  }
}
