import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { attempt } from '../../app/engine';
import type { Weather } from '../../rules/weather/schema';
import { FormDialog } from '../../ui/FormDialog';
import { DurationFields } from '../shared/Duration';

const USUAL_MINUTES = 8 * 60;

export default function StormDialog({ weather, name }: { weather: Weather; name: string }): ReactElement {
  const navigate = useNavigate();
  const [minutes, setMinutes] = useState(USUAL_MINUTES);
  async function start(): ReturnType<typeof attempt> {
    const refused = await attempt({ do: { type: 'setWeather', weather, minutes } });
    if (!refused) void navigate({ to: '/travel' });
    return refused;
  }
  return (
    <FormDialog title={name} width="narrow" submit="Start it now" onSubmit={start}>
      <p className="text-sm text-muted">It takes the place of the weather as rolled, for this long.</p>
      <DurationFields name="minutes" initial={USUAL_MINUTES} onChange={setMinutes} />
    </FormDialog>
  );
}
