import type { Campaign } from '../../state/campaign';
import { mealDayAt } from '../../food/meal';
import { counted } from '../../basics/words';
import { clockText, DAY, dayOf } from '../../basics/calendar';
import { type Table, forEachGroup } from '../../state/table';
import { dateText } from '../../state/dates';
import { serveMeal } from './mealtime';
import type { Group } from '../../state/group';

export const MEAL_RULINGS = ['serve', 'skip', 'daily', 'eaten'] as const;
export type MealRuling = (typeof MEAL_RULINGS)[number];

export interface MealQuestion {
  text: string;
  /** The first is what happens unless the DM says otherwise. */
  choices: { value: MealRuling; label: string }[];
}

/** By the group that has the most to eat, since another may have had today's meal early. */
function mealsPassed(c: Campaign, moment: number): number {
  return Math.max(0, ...c.groups.map(({ lastMealDay }) => mealDayAt(c, moment) - lastMealDay));
}

/** What the DM must say about the meals before the clock is set to `moment`, if anything. */
export function mealQuestion(c: Campaign, moment: number): MealQuestion | null {
  const passed = mealsPassed(c, moment);
  if (passed === 1)
    return {
      text: `That passes the meal at ${clockText(c.house.mealTime)}.`,
      choices: [
        { value: 'serve', label: 'Serve it' },
        { value: 'skip', label: 'Skip it' },
      ],
    };
  if (passed > 1)
    return {
      text: `That passes ${counted(passed, 'meal')}.`,
      choices: [
        { value: 'skip', label: 'Skip them' },
        { value: 'serve', label: 'Serve the last' },
      ],
    };
  // Further back than yesterday, it is more often a wrong date than days to be played again.
  const eatenDay = Math.max(...c.groups.map(({ lastMealDay }) => lastMealDay));
  if (eatenDay - dayOf(moment) <= 1) return null;
  return {
    text: `The meals up to ${dateText(c, eatenDay * DAY)} count as eaten. Why go back?`,
    choices: [
      { value: 'daily', label: 'Wrong date: eat daily' },
      { value: 'eaten', label: 'Those meals stand' },
    ],
  };
}

/** The DM's ruling if it answers the question, and otherwise the usual one. */
export function mealRuling(c: Campaign, moment: number, given?: MealRuling): MealRuling | undefined {
  const choices = mealQuestion(c, moment)?.choices ?? [];
  return (choices.find(({ value }) => value === given) ?? choices[0])?.value;
}

/** For a clock that has just been set, given the day of the last meal that each group had eaten. */
export function settleMeals(
  c: Campaign,
  table: Table,
  eaten: ReadonlyMap<Group, number>,
  ruling?: MealRuling,
): void {
  const passedBy = (g: Group): number => g.lastMealDay - (eaten.get(g) ?? g.lastMealDay);
  const skipped = Math.max(...c.groups.map(passedBy)) - (ruling === 'serve' ? 1 : 0);
  if (skipped > 0)
    table.tell?.({
      kind: 'ruling',
      rule: 'time.clock',
      to: 'dm',
      text: `${counted(skipped, 'meal')} skipped: nothing is eaten, and nobody goes hungry.`,
    });
  if (ruling === 'daily') for (const group of c.groups) group.lastMealDay = mealDayAt(c, c.now);
  if (ruling !== 'serve') return;
  forEachGroup(c, table, (group) => {
    if (!passedBy(group)) return;
    group.lastMealDay -= 1;
    serveMeal(c, group, table);
  });
}
