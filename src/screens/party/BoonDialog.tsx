import { Ban, Sparkles, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { BoonForm } from '../../views/forms';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { draftOf, useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { AddRow } from '../../ui/fields/AddRow';
import { Fieldset } from '../../ui/fields/Field';
import { NumberField, unlessEmpty } from '../../ui/fields/NumberField';
import { SelectField, TextField } from '../../ui/fields/plain';
import { AmountField } from '../shared/AmountField';

type Effect = BoonForm['readyMade'][number]['effects'][number];

const NEW_EFFECT: Effect = { kind: 'cold-resistance', amount: 0, rolls: 'all' };

function Effects({
  form,
  value: effects,
  onChange,
}: {
  form: BoonForm;
  value: Effect[];
  onChange: (effects: Effect[]) => void;
}): ReactElement {
  const kinds = Object.entries(form.effects).map(([kind, { name }]) => ({
    value: kind as Effect['kind'],
    label: name,
  }));
  return (
    <div role="group" aria-label="Effects" className="space-y-2">
      {effects.map((effect, index) => {
        const { bind, change } = draftOf(
          effect,
          (next) => onChange(effects.with(index, next)),
          `effects.${index}.`,
        );
        const { amount, choosesRolls } = form.effects[effect.kind];
        return (
          <div key={index} className="flex flex-wrap items-start gap-2">
            <SelectField
              label={`Effect ${index + 1}`}
              className="min-w-40 flex-1"
              choices={kinds}
              value={effect.kind}
              onChange={(kind) => change({ kind, amount: form.effects[kind].amount?.usual ?? 0 })}
            />
            {amount && (
              <AmountField
                measure={amount.measure}
                label={amount.label}
                className="w-28"
                kind={amount.min < 0 ? 'signed' : amount.whole ? 'whole' : 'decimal'}
                {...bind('amount')}
              />
            )}
            {choosesRolls && (
              <SelectField label="On" className="w-40" choices={form.targets} {...bind('rolls')} />
            )}
            <Button
              label={`Remove effect ${index + 1}`}
              text=""
              icon={X}
              className="mt-[22px]"
              disabled={effects.length === 1}
              onClick={() => onChange(effects.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <AddRow label="Add an effect" onAdd={() => onChange([...effects, NEW_EFFECT])} />
    </div>
  );
}

function Notes({ name, holder }: { name: string; holder: string | null }): ReactElement {
  const notes = useQuery('boonNotes', { name, holder });
  return (
    <div aria-live="polite" className="space-y-2 empty:hidden">
      {notes?.restrictions.map(({ title, note }) => (
        <Alert key={title} tone="warn" icon={Ban} title={title}>
          {note && <p className="whitespace-pre-line">{note}</p>}
        </Alert>
      ))}
      {notes?.cost && <Alert tone="plain" icon={Sparkles} title={notes.cost} />}
    </div>
  );
}

function Boon({ form, holder }: { form: BoonForm; holder: string | null }): ReactElement {
  const { draft, bind, change } = useDraft({ name: '', holder, effects: [NEW_EFFECT], hours: NaN });
  return (
    <CommandDialog
      title="Give a boon"
      submit="Give it"
      command={{ type: 'giveBoon', ...draft, hours: unlessEmpty(draft.hours) }}
    >
      <Fieldset legend="Ready-made" className="flex flex-wrap gap-1.5">
        {form.readyMade.map(({ name, effects, hours }) => (
          <Button
            key={name}
            label={name}
            aria-pressed={draft.name === name}
            look={draft.name === name ? 'primary' : 'plain'}
            className="text-sm"
            onClick={() => change({ name, effects, hours: hours ?? NaN })}
          />
        ))}
      </Fieldset>
      <div className="grid grid-cols-2 gap-2 @lg:grid-cols-[3fr_3fr_2fr]">
        <TextField label="Name" className="@max-lg:col-span-2" {...bind('name')} />
        <SelectField
          label="Held by"
          choices={[{ value: null, label: 'The whole party' }, ...form.holders]}
          {...bind('holder')}
        />
        <NumberField label="Ends after, hours" kind="decimal" placeholder="Never" {...bind('hours')} />
      </div>
      <Notes name={draft.name} holder={draft.holder} />
      <Effects form={form} {...bind('effects')} />
    </CommandDialog>
  );
}

export default function BoonDialog({ holder }: { holder: string | null }): ReactElement | undefined {
  const form = useQuery('boonForm');
  return form && <Boon form={form} holder={holder} />;
}
