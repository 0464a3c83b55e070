import type { ReactElement } from 'react';
import type { Command } from '../../rules/play/command-list';
import type { SettingView } from '../../views/house/pages';
import { useEntry } from './use-entry';
import { CheckField, FaultContext, SelectField, TimeField } from '../../ui/fields';
import { AmountField } from '../shared/AmountField';

/** The field joins its row's grid, so that a refusal gets the row's whole width. */
const IN_ROW = {
  name: 'value',
  hideLabel: true,
  className: 'contents [&>p]:order-last [&>p]:col-span-full [&>p]:my-1',
};

interface FigureProps {
  label: string;
  value: number;
  form?: SettingView['form'] | 'time';
  measure?: SettingView['measure'];
  isWhole?: boolean;
  commandFor: (value: number) => Command;
}

export function Figure({ label, value, form, measure, isWhole, commandFor }: FigureProps): ReactElement {
  const priced = form === 'price';
  const { shown, fault, type, keys } = useEntry(priced ? value / 100 : value, (typed) =>
    commandFor(priced ? Math.round(typed * 100) : typed),
  );
  const field = { ...IN_ROW, label, value: shown, onChange: type };
  return (
    <FaultContext value={fault}>
      <div className="contents [&_[role=spinbutton]]:px-1 [&_[role=spinbutton]]:text-center" {...keys}>
        {form === 'time' ? (
          <TimeField {...field} />
        ) : (
          <AmountField
            {...field}
            measure={measure}
            kind={form === 'signed' || value < 0 ? 'signed' : isWhole ? 'whole' : 'decimal'}
          />
        )}
      </div>
    </FaultContext>
  );
}

function setTo(path: string): (value: SettingView['value']) => Command {
  return (value) => ({ type: 'setHouseRule', path, value });
}

function Chosen({
  setting: { path, label, kind, choices = [], value },
}: {
  setting: SettingView;
}): ReactElement {
  const { shown, fault, send } = useEntry(value, setTo(path));
  return kind === 'choice' ? (
    <FaultContext value={fault}>
      <SelectField
        {...IN_ROW}
        label={label}
        choices={choices}
        value={fault ? value : shown}
        onChange={send}
      />
    </FaultContext>
  ) : (
    <>
      <CheckField
        label={label}
        className="justify-center gap-0! text-[0px]"
        value={!!(fault ? value : shown)}
        onChange={send}
      />
      {fault && (
        <p role="alert" className="order-last col-span-full my-1 text-small text-bad">
          {fault.message}
        </p>
      )}
    </>
  );
}

/** A switch or a choice applies at once; a typed value when the DM leaves it or presses Enter. */
export function Control({ setting }: { setting: SettingView }): ReactElement {
  const { path, label, kind, form, value, measure, isWhole } = setting;
  if (kind === 'switch' || kind === 'choice') return <Chosen setting={setting} />;
  return (
    <Figure
      label={label}
      value={Number(value)}
      form={kind === 'time' ? kind : form}
      measure={measure}
      isWhole={isWhole}
      commandFor={setTo(path)}
    />
  );
}
