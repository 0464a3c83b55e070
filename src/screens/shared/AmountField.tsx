import type { ReactElement } from 'react';
import { useUnits } from '../../app/store';
import { amountIn } from '../../text/typed-amounts';
import { converted, scaleOf, type Measure, type Scale } from '../../text/units';
import { NumberField, type Notation, type NumberProps } from '../../ui/fields/NumberField';

const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals));

/** Where only whole numbers are stored, what was typed in the other unit goes to the nearest. */
function notationOf(measure: Measure, scale: Scale, isWhole: boolean): Notation {
  const decimals = !isWhole ? 2 : measure === 'feet' || measure === 'miles' ? 1 : 0;
  return {
    show: (value) => (scale.per === 1 ? value : rounded(converted(value, scale), decimals)),
    read(text) {
      const value = amountIn(text, measure, scale);
      const isAsTyped = value === amountIn(text.replace(/\D*$/, ''), measure, { per: 1 });
      return isAsTyped ? value : rounded(value, isWhole ? 0 : 4);
    },
  };
}

/** It holds the stored unit, shows the DM's after its label, and takes either. Only typing changes the value. */
export function AmountField({ measure, label, ...field }: NumberProps & { measure: Measure }): ReactElement {
  const scale = scaleOf(measure, useUnits());
  return (
    <NumberField
      {...field}
      label={`${label}, ${scale.symbol}`}
      notation={notationOf(measure, scale, field.kind !== 'decimal')}
    />
  );
}
