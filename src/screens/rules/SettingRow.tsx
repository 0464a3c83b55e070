import { useState, type ReactElement } from 'react';
import { attempt } from '../../app/engine';
import type { Refused } from '../../engine/engine';
import type { RulesView } from '../../engine/views/rules';
import { CheckField, FaultContext, NumberField, SelectField, TimeField } from '../../ui/fields';

type Setting = RulesView['settings'][number]['rows'][number];

/** A switch or a choice applies at once; a typed value when the DM leaves it or presses Enter. */
export function SettingRow({
  setting: { path, label, kind, choices = [], value },
}: {
  setting: Setting;
}): ReactElement {
  const [typed, setTyped] = useState(Number(value));
  const [fault, setFault] = useState<Refused | null>(null);
  const apply = (next: Setting['value']): void =>
    next === value
      ? setFault(null)
      : void attempt({ do: { type: 'setHouseRule', path, value: next } }).then(setFault);
  if (kind === 'switch')
    return (
      <CheckField
        label={label}
        className="flex-row-reverse justify-between border-t py-1 text-sm"
        value={!!value}
        onChange={apply}
      />
    );

  const field = { label, name: 'value', hideLabel: true };
  const applyTyped = (): void => (kind === 'choice' ? undefined : apply(typed));
  return (
    <FaultContext value={fault}>
      <div
        className="flex items-center justify-between gap-3 border-t py-1"
        onBlur={applyTyped}
        onKeyDown={(event) => event.key === 'Enter' && applyTyped()}
      >
        <span aria-hidden className="text-sm">
          {label}
        </span>
        {kind === 'choice' && (
          <SelectField
            {...field}
            className="w-52 shrink-0"
            choices={choices}
            value={value}
            onChange={apply}
          />
        )}
        {kind === 'time' && (
          <TimeField {...field} className="w-36 shrink-0" value={typed} onChange={setTyped} />
        )}
        {kind === 'number' && (
          <NumberField
            {...field}
            className="w-24 shrink-0"
            kind={Number(value) < 0 ? 'signed' : 'decimal'}
            value={typed}
            onChange={setTyped}
          />
        )}
      </div>
    </FaultContext>
  );
}
