import { Ban, Sparkles, X } from 'lucide-react';
import { Fragment, useState, type ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { BoonForm } from '../../views/forms';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { draftOf, useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { AddRow } from '../../ui/fields/AddRow';
import { Fieldset } from '../../ui/fields/Field';
import { NumberField, unlessEmpty } from '../../ui/fields/NumberField';
import { CheckField, SelectField, TextField } from '../../ui/fields/plain';
import { AmountField } from '../shared/AmountField';
import type { Command } from '../../rules/play/command-list';

type Spell = BoonForm['spells'][number];
type Effect = BoonForm['readyMade'][number]['effects'][number];

const NEW_EFFECT: Effect = { kind: 'cold-resistance', amount: 0, rolls: 'all' };
const NEW_SPELL: Spell = {
  name: '',
  level: 1,
  hours: 8,
  effects: [NEW_EFFECT],
  creatures: 1,
  ritual: false,
  standing: false,
};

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
              className="mt-5.5"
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

interface Props {
  holder: string | null;
  /** One of the holder's, to be changed. */
  spell?: Spell;
}
type FormProps = Props & { form: BoonForm };

interface Form {
  submit: string;
  command: Command;
  fields: ReactElement;
}

function ReadyMade<Made extends { name: string }>({
  all,
  name,
  onPick,
}: {
  all: readonly Made[];
  name: string;
  onPick: (made: Made) => void;
}): ReactElement {
  return (
    <Fieldset legend="Ready-made" className="flex flex-wrap gap-1.5">
      {all.map((made) => (
        <Button
          key={made.name}
          label={made.name}
          aria-pressed={name === made.name}
          look={name === made.name ? 'primary' : 'plain'}
          className="text-sm"
          onClick={() => onPick(made)}
        />
      ))}
    </Fieldset>
  );
}

function useBoonForm({ form, holder }: FormProps): Form {
  const { draft, bind, change } = useDraft({ name: '', holder, effects: [NEW_EFFECT], hours: NaN });
  const fields = (
    <>
      <ReadyMade
        all={form.readyMade}
        name={draft.name}
        onPick={({ name, effects, hours }) => change({ name, effects, hours: hours ?? NaN })}
      />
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
    </>
  );
  return {
    submit: 'Give it',
    command: { type: 'giveBoon', ...draft, hours: unlessEmpty(draft.hours) },
    fields,
  };
}

function useSpellForm({ form, holder, spell }: FormProps): Form {
  const { draft, bind, change } = useDraft({ member: holder ?? form.usualCaster, ...(spell ?? NEW_SPELL) });
  const fields = (
    <>
      {!spell && <ReadyMade all={form.spells} name={draft.name} onPick={change} />}
      <div className="grid grid-cols-6 gap-2">
        <TextField label="Name" className={spell ? 'col-span-6' : 'col-span-3'} {...bind('name')} />
        {!spell && (
          <SelectField label="Cast by" className="col-span-3" choices={form.holders} {...bind('member')} />
        )}
        <NumberField label="Level" className="col-span-2" {...bind('level')} />
        <NumberField label="Lasts, hours" className="col-span-2" kind="decimal" {...bind('hours')} />
        <NumberField label="Targets" className="col-span-2" {...bind('creatures')} />
      </div>
      <CheckField label="Can be cast as a ritual" {...bind('ritual')} />
      <Notes name={draft.name} holder={draft.member} />
      <Effects form={form} {...bind('effects')} />
    </>
  );
  const command = { type: 'saveSpell', ...draft, replaces: spell?.name } as const;
  return { submit: spell ? 'Save' : 'Add the spell', command, fields };
}

const KINDS = { spell: 'A spell to cast', boon: 'A feature or boon' } as const;

function SpellsAndFeatures(props: FormProps): ReactElement {
  const [kind, setKind] = useState<keyof typeof KINDS>('spell');
  const { fields, ...sending } = { spell: useSpellForm(props), boon: useBoonForm(props) }[kind];
  return (
    <CommandDialog title="Spells and features" {...sending}>
      {!props.spell && (
        <div role="group" aria-label="What to add" className="grid grid-cols-2 gap-1 rounded-2xl bg-page p-1">
          {(['spell', 'boon'] as const).map((one) => (
            <Button
              key={one}
              label={KINDS[one]}
              aria-pressed={one === kind}
              look={one === kind ? 'plain' : 'quiet'}
              className="text-sm"
              onClick={() => setKind(one)}
            />
          ))}
        </div>
      )}
      <Fragment key={kind}>{fields}</Fragment>
    </CommandDialog>
  );
}

export default function BoonDialog(props: Props): ReactElement | undefined {
  const form = useQuery('boonForm');
  return form && <SpellsAndFeatures form={form} {...props} />;
}
