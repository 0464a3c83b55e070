import * as v from 'valibot';
import type { Units } from '../../text/units';

const UNIT_NAMES = { imperial: 'Miles and pounds', metric: 'Metric', both: 'Both' } as const;

export const UnitChoice = v.picklist(['imperial', 'metric', 'both'], 'Choose one from the list.');
export type UnitChoice = v.InferOutput<typeof UnitChoice>;

export const UNIT_CHOICES = UnitChoice.options.map((value) => ({ value, label: UNIT_NAMES[value] }));

/** They are no house rule: a preset or another DM's file leaves them alone. The players' null follows the DM's. */
export const ChosenUnits = v.object({ dm: UnitChoice, players: v.nullable(UnitChoice) });
export type ChosenUnits = v.InferOutput<typeof ChosenUnits>;

export const USUAL_UNITS: ChosenUnits = { dm: 'imperial', players: null };

export function unitsOf(
  { units, house }: { units: ChosenUnits; house: { degrees: 'F' | 'C' } },
  reader: keyof ChosenUnits = 'dm',
): Units {
  const chosen = units[reader] ?? units.dm;
  return chosen === 'imperial' && house.degrees === 'C' ? 'celsius' : chosen;
}
