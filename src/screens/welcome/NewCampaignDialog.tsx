import { useEngineAnswer } from '../../app/use-answer';
import { PresetWords, TripNote } from '../shared/PresetWords';
import type { ReactElement } from 'react';
import { engine } from '../../app/engine';
import type { Refused } from '../../engine/engine';
import type { STARTS } from '../../engine/first-day';
import { FormDialog } from '../../ui/FormDialog';
import { useDraft } from '../../ui/use-draft';
import { DICE_MODES } from '../shell/dice-modes';
import { CheckField, Fieldset, SelectField, TextField } from '../../ui/fields';

const MAPS = [
  { value: false, label: 'Icewind Dale' },
  { value: true, label: 'An empty map' },
];

const COLUMN = 'grid grid-cols-[4fr_5fr] content-start gap-x-2 gap-y-3 @2xl:grid-cols-1';

export default function NewCampaignDialog({
  starts: { towns, presets, editions, units },
  onMade,
}: {
  starts: typeof STARTS;
  onMade: (id: string) => void;
}): ReactElement {
  const { draft, bind, change } = useDraft({
    name: 'Icewind Dale',
    home: null as string | null,
    at: towns[0]?.value ?? '',
    preset: presets[0]?.value,
    edition: editions[0]?.value,
    units: 'imperial' as (typeof units)[number]['value'],
    encounters: true,
    diceMode: 'app' as (typeof DICE_MODES)[number]['value'],
  });
  const trips = useEngineAnswer(() => engine.shortTrips());
  async function create(): Promise<Refused | undefined> {
    const outcome = await engine.create(draft);
    if (!outcome.refused) onMade(outcome.value);
    return outcome.refused;
  }
  return (
    <FormDialog title="New campaign" width="wide" submit="Start" onSubmit={create}>
      <div className="grid gap-x-5 gap-y-3 @2xl:grid-cols-[1fr_2fr] @2xl:grid-rows-[auto_1fr]">
        <div className={COLUMN}>
          <TextField label="Name" first className="col-span-full" {...bind('name')} />
          <SelectField label="Edition" choices={editions} {...bind('edition')} />
          <SelectField label="Units" choices={units} {...bind('units')} />
        </div>
        <div className="@2xl:row-span-2">
          <Fieldset legend="Rules" className="space-y-1.5">
            {presets.map(({ value, label, about }) => (
              <label
                key={value}
                className="flex cursor-pointer items-center gap-3 rounded-xl border px-3 py-1.5 has-checked:border-accent"
              >
                <input
                  type="radio"
                  name="preset"
                  aria-label={label}
                  aria-description={`${about} ${trips?.times[value] ?? ''}`}
                  className="size-5 shrink-0 accent-accent"
                  checked={value === draft.preset}
                  onChange={() => change({ preset: value })}
                />
                <span className="min-w-0">
                  <span className="font-medium">{label}</span>
                  <PresetWords about={about} time={trips?.times[value]} />
                </span>
              </label>
            ))}
            <TripNote trips={trips} units={draft.units} />
          </Fieldset>
        </div>
        <div className={COLUMN}>
          <SelectField
            label="Map"
            choices={MAPS}
            value={draft.home !== null}
            onChange={(empty) => change({ home: empty ? 'Home' : null })}
          />
          {draft.home === null ? (
            <SelectField label="Starts in" choices={towns} {...bind('at')} />
          ) : (
            <TextField label="Its first town" {...bind('home')} value={draft.home} />
          )}
          <SelectField label="Dice" className="col-span-full" choices={DICE_MODES} {...bind('diceMode')} />
          <p className="col-span-full text-sm text-muted">
            {DICE_MODES.find((mode) => mode.value === draft.diceMode)?.about} You can change the rules, units
            and dice at any time.
          </p>
          <CheckField label="Roll random encounters" className="col-span-full" {...bind('encounters')} />
        </div>
      </div>
    </FormDialog>
  );
}
