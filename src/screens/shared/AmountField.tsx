import type { ReactElement } from 'react';
import { useUnits } from '../../app/store';
import { numberIn } from '../../text/numbers';
import { amountIn } from '../../text/typed-amounts';
import { converted, figureOn, scaleOf, type Measure, type Scale } from '../../text/units';
import { NumberField, type Notation, type NumberProps } from '../../ui/fields/NumberField';

const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals));

/** No rule keeps a part of one of these. */
const ALWAYS_WHOLE: readonly Measure[] = ['feet', 'squareFeet', 'fahrenheit', 'chill'];

/** What was typed in this unit comes back as typed. What was not is given no more exactly than a person would weigh it. */
function withoutFalsePrecision(value: number): number {
  const isAsTyped = Math.abs(value - rounded(value, 2)) < 1e-5;
  return rounded(value, isAsTyped || Math.abs(value) < 10 ? 2 : 1);
}

/** Where only whole numbers are stored, what was typed in the other unit goes to the nearest. */
function notationOf(measure: Measure, scale: Scale, isWhole: boolean): Notation {
  const decimals = measure === 'feet' || measure === 'miles' ? 1 : 0;
  const shown = (value: number): number =>
    isWhole ? rounded(value, decimals) : withoutFalsePrecision(value);
  return {
    show: (value) => (scale.per === 1 ? value : shown(converted(value, scale))),
    read(text) {
      const value = amountIn(text, measure, scale);
      const isAsTyped = value === numberIn(text.replace(/\D*$/, ''));
      return isAsTyped ? value : rounded(value, isWhole ? 0 : 6);
    },
  };
}

/**
 * It holds the stored unit, shows the DM's after its label, and takes either. Only typing changes the value. With no
 * `measure` it is a plain number.
 */
export function AmountField({
  measure,
  label,
  ...field
}: NumberProps & { measure: Measure | undefined }): ReactElement {
  const units = useUnits();
  if (!measure) return <NumberField {...field} label={label} />;
  const scale = scaleOf(measure, units);
  const isWhole = (field.kind ?? 'whole') === 'whole' || ALWAYS_WHOLE.includes(measure);
  return (
    <NumberField
      {...field}
      label={`${label}, ${scale.symbol}`}
      notation={notationOf(measure, scale, isWhole)}
    />
  );
}

/** How many of an item, or how much of one that goes by weight. */
export function CountField({
  byWeight,
  of,
  ...field
}: Omit<NumberProps, 'label'> & { byWeight: boolean; of?: number }): ReactElement {
  const scale = scaleOf('pounds', useUnits());
  const most = of === undefined ? '' : `, of ${byWeight ? figureOn(scale, of) : of}`;
  return (
    <AmountField
      {...field}
      kind="decimal"
      measure={byWeight ? 'pounds' : undefined}
      label={`How ${byWeight ? 'much' : 'many'}${most}`}
    />
  );
}
