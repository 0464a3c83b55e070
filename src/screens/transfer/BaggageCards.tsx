import type { ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { CommandOf } from '../../rules/play/command-list';
import type { ImportPreview } from '../../views/imports/preview';
import { CheckField, Fieldset, SelectField } from '../../ui/fields';
import { Doubts, GearDetails } from './import-parts';
import type { Baggage } from './use-baggage';

export function BaggageCards({
  baggage: { carriers, purses, foods },
  kinds,
}: {
  baggage: Baggage;
  kinds: ImportPreview['carrierKinds'];
}): ReactElement {
  return (
    <>
      {carriers.map(({ offer: { key, title, doubt, summary }, ...kind }) => (
        <section
          key={key}
          aria-label={title}
          className={`space-y-1 rounded-2xl border p-3 ${summary ? 'pb-1' : ''}`}
        >
          <div className="grid grid-cols-2 items-center gap-2">
            <h3 className="line-clamp-2 font-semibold">{title}</h3>
            <SelectField
              label="Comes as"
              hideLabel
              choices={[...kinds, { value: null, label: summary ? 'Leave out, with its load' : 'Leave out' }]}
              {...kind}
            />
          </div>
          <Doubts doubts={doubt ? [doubt] : []} />
          {summary && <GearDetails gear={summary} />}
        </section>
      ))}
      {purses.map(({ label, value, onChange }, index) => (
        <CheckField key={index} label={label} className="text-sm" value={value} onChange={onChange} />
      ))}
      {foods.length > 0 && (
        <Fieldset legend="Which of these are food?" className="grid gap-x-6 text-sm @lg:grid-cols-2">
          {foods.map(({ name, ...answer }) => (
            <CheckField key={name} label={name} {...answer} />
          ))}
        </Fieldset>
      )}
    </>
  );
}

export function Overloads({ command }: { command: CommandOf<'importParty'> }): ReactElement {
  return <Doubts doubts={useQuery('importLoads', command) ?? []} />;
}
