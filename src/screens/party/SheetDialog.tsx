import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { QueryResult } from '../../views/queries';
import type { Option } from '../../views/parts';
import { Button } from '../../ui/Button';
import { draftOf, useEdits } from '../../ui/use-draft';
import { CoinFields } from '../gear/CoinsDialog';
import { CommandDialog, OtherAction } from '../shared/CommandDialog';
import { PriceField } from '../shared/PriceField';
import { SLOT_LEVELS } from '../shared/SlotsLeft';
import { DRIVING, HIT_DICE, PROFICIENCIES, ScoreFields, type Sheet } from './sheet-fields';
import { AddRow } from '../../ui/fields/AddRow';
import { CheckField, SelectField, TextField } from '../../ui/fields/plain';
import { Fold } from '../../ui/fields/Fold';
import { Fieldset } from '../../ui/fields/Field';
import { unlessEmpty, NumberField } from '../../ui/fields/NumberField';
import { AmountField } from '../shared/AmountField';

interface Bound<Value> {
  name: string;
  value: Value;
  onChange: (value: Value) => void;
}

type Training = NonNullable<Sheet['saves']['con']>;

const ARMORS = [
  { value: 'none', label: 'None' },
  { value: 'light', label: 'Light' },
  { value: 'medium', label: 'Medium' },
  { value: 'heavy', label: 'Heavy' },
] as const;

function Trainings<Key extends string>({
  legend,
  rows,
  name,
  value,
  onChange,
}: Bound<Partial<Record<Key, Training>>> & { legend: string; rows: Option<Key>[] }): ReactElement {
  return (
    <Fieldset legend={`${legend}, with any flat bonus`} className="grid gap-x-6 gap-y-1.5 @xl:grid-cols-2">
      {rows.map(({ value: key, label }) => {
        const { bind } = draftOf<Training>(
          value[key] ?? { proficiency: 0, bonus: 0 },
          (next) => onChange({ ...value, [key]: next }),
          `${name}.${key}.`,
        );
        return (
          <div key={key} className="grid grid-cols-[1fr_8.25rem_3.5rem] items-center gap-1.5 text-sm">
            {label}
            <SelectField
              label={`${legend}: ${label}`}
              hideLabel
              choices={PROFICIENCIES}
              {...bind('proficiency')}
            />
            <NumberField label={`${legend}: ${label} bonus`} hideLabel kind="signed" {...bind('bonus')} />
          </div>
        );
      })}
    </Fieldset>
  );
}

function HitDice({ name, value: pools, onChange }: Bound<Sheet['hitDice']>): ReactElement {
  return (
    <Fieldset legend="Hit Dice" className="space-y-2">
      {pools.map((pool, index) => {
        const { bind } = draftOf(pool, (next) => onChange(pools.with(index, next)), `${name}.${index}.`);
        return (
          <div key={index} className="grid grid-cols-[1fr_1fr_1fr_auto] items-start gap-2">
            <SelectField label="Die" choices={HIT_DICE} {...bind('sides')} />
            <NumberField label="How many" {...bind('total')} />
            <NumberField label="Spent" {...bind('spent')} />
            <Button
              label={`Remove the d${pool.sides}s`}
              text=""
              icon={X}
              className="mt-5.5"
              disabled={pools.length === 1}
              onClick={() => onChange(pools.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      <AddRow
        label="Add another class’s dice"
        disabled={pools.length >= 6}
        onAdd={() => onChange([...pools, { sides: 8, total: 1, spent: 0 }])}
      />
    </Fieldset>
  );
}

function Slots({ name, value, onChange }: Bound<Sheet['slots']>): ReactElement {
  const slots = SLOT_LEVELS.map((_, level) => value[level] ?? { total: 0, spent: 0 });
  return (
    <Fieldset legend="Spell slots" className="grid grid-cols-5 gap-2 @lg:grid-cols-9">
      {slots.map(({ total, spent }, level) => (
        <NumberField
          key={level}
          label={SLOT_LEVELS[level] ?? ''}
          name={`${name}.${level}.total`}
          placeholder="0"
          value={total || NaN}
          onChange={(typed) =>
            onChange(
              slots
                .with(level, { total: typed || 0, spent: Math.min(spent, typed || 0) })
                .slice(0, Math.max(value.length, level + 1)),
            )
          }
        />
      ))}
    </Fieldset>
  );
}

function PactSlots({ name, value, onChange }: Bound<Sheet['pactSlots']>): ReactElement {
  // The level outlives an emptied count, which is how a count is retyped.
  const [last, setLast] = useState(value ?? { level: 1, total: 0, spent: 0 });
  function change(next: typeof last): void {
    setLast(next);
    onChange(next.total ? { ...next, spent: Math.min(next.spent, next.total) } : null);
  }
  return (
    <div className="grid grid-cols-2 gap-2 @lg:grid-cols-4">
      <NumberField
        label="Pact slots"
        name={`${name}.total`}
        placeholder="0"
        value={last.total || NaN}
        onChange={(total) => change({ ...last, total: total || 0 })}
      />
      {value && (
        <SelectField
          label="Pact slot level"
          choices={SLOT_LEVELS.map((label, index) => ({ value: index + 1, label }))}
          value={last.level}
          onChange={(level) => change({ ...last, level })}
        />
      )}
    </div>
  );
}

function SheetForm({
  id,
  sheet,
  landVehicles,
  abilities,
  skills,
}: QueryResult<'memberSheet'> & { id: string }): ReactElement {
  const { draft, edits, bind } = useEdits({ ...sheet, landVehicles }, 'sheet.');
  return (
    <CommandDialog
      title={`Edit ${sheet.name}`}
      width="wide"
      submit="Save"
      command={{ type: 'editMember', member: id, edits: { sheet: edits } }}
      actions={(send) => (
        <OtherAction
          label="Remove from the campaign"
          look="danger"
          className="mr-auto"
          send={send}
          command={{ type: 'removeMember', member: id }}
        />
      )}
    >
      <TextField label="Name" {...bind('name')} />
      <div className="grid grid-cols-2 gap-2 @lg:grid-cols-4">
        <NumberField label="Level" {...bind('level')} />
        <NumberField label="Maximum HP" {...bind('maxHp')} />
        <AmountField measure="feet" label="Speed" {...bind('speedFeet')} />
        <AmountField
          measure="feet"
          label="Fly speed"
          placeholder="None"
          {...bind('flyFeet')}
          value={draft.flyFeet || NaN}
          onChange={(feet) => bind('flyFeet').onChange(feet || 0)}
        />
        <AmountField measure="pounds" label="Body weight" kind="decimal" {...bind('bodyPounds')} />
        <NumberField label="AC" {...bind('ac')} />
        <SelectField label="Armor worn" choices={ARMORS} {...bind('armor')} />
        <CheckField label="Shield" className="self-end" {...bind('shield')} />
      </div>
      <ScoreFields {...bind('scores')} />
      <HitDice {...bind('hitDice')} />
      <Fold title="Spellcasting">
        <Slots {...bind('slots')} />
        <PactSlots {...bind('pactSlots')} />
      </Fold>
      <Fold title="Saving throws">
        <Trainings legend="Saves" rows={abilities} {...bind('saves')} />
      </Fold>
      <Fold title="Skills and land vehicles">
        <Trainings legend="Skills" rows={skills} {...bind('skills')} />
        <SelectField label="Land vehicles" choices={DRIVING} {...bind('landVehicles')} />
      </Fold>
      <Fold title="Daily wage and coins">
        <PriceField
          label="Daily wage, gp, for a hireling"
          placeholder="Not a hireling"
          name="sheet.wageCp"
          value={draft.wageCp ?? NaN}
          onChange={(cp) => bind('wageCp').onChange(unlessEmpty(cp))}
        />
        <Fieldset legend="Coins">
          <CoinFields {...bind('coins')} />
        </Fieldset>
      </Fold>
      <Fold title="Character and notes">
        <div className="grid gap-2 @lg:grid-cols-2">
          <TextField label="Flaws" lines={2} {...bind('flaws')} />
          <TextField label="Bonds" lines={2} {...bind('bonds')} />
          <TextField label="Comfort or vice" {...bind('comfort')} />
          <TextField
            label="Animal companion"
            placeholder="Or a beast fed from their pack"
            {...bind('companion')}
          />
          <CheckField label="Good alignment" {...bind('good')} />
          <TextField label="Notes" lines={3} className="@lg:col-span-2" {...bind('notes')} />
        </div>
      </Fold>
    </CommandDialog>
  );
}

export default function SheetDialog({ id }: { id: string }): ReactElement | undefined {
  const form = useQuery('memberSheet', id);
  return form && <SheetForm id={id} {...form} />;
}
