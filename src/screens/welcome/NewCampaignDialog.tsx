import type { ReactElement } from 'react';
import { engine } from '../../app/engine';
import type { Refused } from '../../engine/engine';
import type { STARTS } from '../../engine/first-day';
import { CheckField, SelectField, TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/FormDialog';
import { useDraft } from '../../ui/use-draft';
import { DICE_MODES } from '../shell/dice-modes';

const MAPS = [
  { value: false, label: 'Icewind Dale' },
  { value: true, label: 'An empty map' },
];

export default function NewCampaignDialog({
  starts: { towns, presets },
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
    encounters: true,
    diceMode: 'app' as (typeof DICE_MODES)[number]['value'],
  });
  async function create(): Promise<Refused | undefined> {
    const outcome = await engine.create(draft);
    if (!outcome.refused) onMade(outcome.value);
    return outcome.refused;
  }
  return (
    <FormDialog title="New campaign" width="narrow" submit="Start" onSubmit={create}>
      <TextField label="Name" first {...bind('name')} />
      <SelectField label="Rules" choices={presets} {...bind('preset')} />
      <p aria-live="polite" className="text-sm text-muted">
        {presets.find((preset) => preset.value === draft.preset)?.about}
      </p>
      <div className="grid grid-cols-2 gap-2">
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
        <SelectField label="Dice" choices={DICE_MODES} {...bind('diceMode')} />
      </div>
      <p className="text-sm text-muted">
        {DICE_MODES.find((mode) => mode.value === draft.diceMode)?.about} You can change the rules and the
        dice at any time.
      </p>
      <CheckField label="Roll random encounters" {...bind('encounters')} />
    </FormDialog>
  );
}
