import { useQuery } from '../../app/use-query';
import { Segments } from '../../ui/Select';
import { PresetWords, TripNote } from '../shared/PresetWords';
import { Check, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useUnits, useView } from '../../app/store';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Differences } from './Differences';
import { confirmChanges } from './openers';

export function PresetCard(): ReactElement {
  const { preset, presets, edition, editions } = useView('rules');
  const trips = useQuery('shortTrips');
  const units = useUnits();
  return (
    <Card title="Preset" aside="Switching a rule off loses nothing">
      <div className="mt-2 grid gap-2 @xl:grid-cols-2">
        {presets.map(({ value, label, about }) => (
          <button
            key={value}
            type="button"
            aria-label={label}
            aria-description={`${about} ${trips?.times[value] ?? ''}`}
            aria-pressed={value === preset.id}
            className="flex flex-col rounded-xl bg-page px-3 py-2.5 text-left aria-pressed:bg-accent/10 aria-pressed:inset-ring aria-pressed:inset-ring-accent/50"
            {...confirmChanges.onTap({
              title: `Play by “${label}”`,
              submit: 'Use this preset',
              note: 'The preset decides which rules are on. Your own numbers, catalogue items and restrictions stay.',
              command: { type: 'choosePreset', preset: value },
            })}
          >
            <span className="flex items-center justify-between font-semibold">
              {label} {value === preset.id && <Check size={18} className="text-accent" />}
            </span>
            <PresetWords about={about} time={trips?.times[value]} />
          </button>
        ))}
      </div>
      <div className="mt-2 flex flex-wrap items-center justify-between gap-2">
        <TripNote trips={trips} units={units} />
        <Segments
          label="Edition"
          className="max-sm:w-full"
          value={edition}
          choices={editions}
          onChange={(next) =>
            confirmChanges({
              title: `Play by the ${next} rules`,
              submit: 'Use this edition',
              note: 'Where a house rule speaks, it holds in both editions.',
              command: { type: 'chooseEdition', edition: next },
            })
          }
        />
      </div>
    </Card>
  );
}

export function DifferencesCard(): ReactElement {
  const { preset, differences } = useView('rules');
  const putAllBack = (): void =>
    confirmChanges({
      title: `Go back to “${preset.name}”`,
      submit: 'Put them back',
      note: 'Restrictions, and whatever you have added to the catalogue or the packs, stay.',
      command: { type: 'putAllBack' },
    });
  return (
    <Card
      title={`What differs from “${preset.name}”`}
      aside={differences.length > 0 && <Button label="Put all back" icon={RotateCcw} onClick={putAllBack} />}
    >
      {!differences.length && (
        <p className="mt-1 text-sm text-muted">Every setting, table and price is the preset’s.</p>
      )}
      <Differences differences={differences} />
    </Card>
  );
}
