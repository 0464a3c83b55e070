import type { Campaign } from '../../state/campaign';
import { mealDayAt } from '../../food/meal';
import { counted } from '../../basics/words';
import { clockText, DAY, dayOf } from '../../basics/calendar';
import { type Table, together } from '../../state/table';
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

function mealsPassed(c: Campaign, g: Group, moment: number): number {
  return Math.max(0, mealDayAt(c, moment) - g.lastMealDay);
}

/** What the DM must say about the meals before the clock is set to `moment`, if anything. */
export function mealQuestion(c: Campaign, g: Group, moment: number): MealQuestion | null {
  const passed = mealsPassed(c, g, moment);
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
  if (g.lastMealDay - dayOf(moment) <= 1) return null;
  return {
    text: `The meals up to ${dateText(c, g.lastMealDay * DAY)} count as eaten. Why go back?`,
    choices: [
      { value: 'daily', label: 'Wrong date: eat daily' },
      { value: 'eaten', label: 'Those meals stand' },
    ],
  };
}

/** The DM's ruling if it answers the question, and otherwise the usual one. */
export function mealRuling(
  c: Campaign,
  g: Group,
  moment: number,
  given?: MealRuling,
): MealRuling | undefined {
  const choices = mealQuestion(c, g, moment)?.choices ?? [];
  return (choices.find(({ value }) => value === given) ?? choices[0])?.value;
}

/** For a clock that has just been set, when the last meal eaten was that of `eatenDay`. */
export function settleMeals(
  c: Campaign,
  g: Group,
  table: Table,
  eatenDay: number,
  ruling?: MealRuling,
): void {
  const skipped = g.lastMealDay - eatenDay - (ruling === 'serve' ? 1 : 0);
  if (skipped > 0)
    table.tell?.({
      kind: 'ruling',
      rule: 'time.clock',
      to: 'dm',
      text: `${counted(skipped, 'meal')} skipped: nothing is eaten, and nobody goes hungry.`,
    });
  if (ruling === 'daily') for (const group of c.groups) group.lastMealDay = mealDayAt(c, c.now);
  if (ruling !== 'serve') return;
  together(table, c.groups, (group) => {
    group.lastMealDay -= 1;
    serveMeal(c, group, table);
  });
}
