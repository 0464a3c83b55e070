import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import { useQuery } from '../../app/use-query';
import type { WeatherForm } from '../../views/forms';
import { Button } from '../../ui/Button';
import { CheckField, Fieldset, NumberField, SelectField } from '../../ui/fields';
import { useDraft } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';

function Weather({ now, aurora, kinds, spells }: WeatherForm): ReactElement {
  const { draft, bind } = useDraft({ weather: spells[0]?.weather ?? 'calm', inHours: 0, hours: 8 });
  const span = { from: now + Math.round((draft.inHours || 0) * 60), minutes: Math.round(draft.hours * 60) };
  return (
    <CommandDialog
      title="Weather"
      submit="Set this weather"
      command={{ type: 'setWeather', weather: draft.weather, ...span }}
    >
      <Fieldset legend="As rolled" className="max-h-76 divide-y overflow-y-auto">
        {spells.map(({ from, minutes, weather, when, source }) => (
          <div key={from} className="grid grid-cols-[1fr_minmax(0,11rem)_auto] items-center gap-2 py-1.5">
            <p className="leading-tight">
              {when}
              <span className="block text-small text-muted">{source}</span>
            </p>
            <SelectField
              label={when}
              hideLabel
              actsAtOnce
              value={weather}
              choices={kinds}
              onChange={(chosen) => void run({ type: 'setWeather', weather: chosen, from, minutes })}
            />
            <Button
              label={`Reroll: ${when}`}
              text=""
              icon={Dices}
              onClick={() => void run({ type: 'rerollWeather', at: from })}
            />
          </div>
        ))}
      </Fieldset>
      <CheckField
        label="The aurora is out, and gives dim light"
        value={aurora}
        onChange={(lit) => void run({ type: 'setAurora', aurora: lit })}
      />
      <Fieldset legend="For any span" className="grid grid-cols-2 gap-3 @md:grid-cols-[2fr_1fr_1fr]">
        <SelectField label="Weather" choices={kinds} className="@max-md:col-span-2" {...bind('weather')} />
        <NumberField label="Starts in, hours" kind="decimal" {...bind('inHours')} name="from" />
        <NumberField label="Lasts, hours" kind="decimal" {...bind('hours')} name="minutes" />
      </Fieldset>
    </CommandDialog>
  );
}

export default function WeatherDialog(): ReactElement | undefined {
  const form = useQuery('weatherForm');
  return form && <Weather {...form} />;
}
