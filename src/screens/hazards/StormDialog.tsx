import { useState, type ReactElement } from 'react';
import type { Weather } from '../../rules/state/weather';
import { DurationFields } from '../shared/Duration';
import { TravelHazardForm } from './TravelHazardForm';

const USUAL_MINUTES = 8 * 60;

export default function StormDialog({ weather, name }: { weather: Weather; name: string }): ReactElement {
  const [minutes, setMinutes] = useState(USUAL_MINUTES);
  return (
    <TravelHazardForm title={name} submit="Start it now" command={{ type: 'setWeather', weather, minutes }}>
      <p className="text-sm text-muted">It takes the place of the weather as rolled, for this long.</p>
      <DurationFields name="minutes" initial={USUAL_MINUTES} onChange={setMinutes} />
    </TravelHazardForm>
  );
}
