import { useNavigate } from '@tanstack/react-router';
import {
  CloudHail,
  CloudSnow,
  MountainSnow,
  PawPrint,
  Route,
  Snowflake,
  Tent,
  Waves,
  Wind,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog, type OpensDialog } from '../../app/dialogs';
import type { HazardView } from '../../views/hazards/screen';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { NoParty } from '../shared/NoParty';
import { fallIntoWater } from '../shared/openers';
import { Dashboard } from '../shell/Page';
import { loadSlope } from './entrances';
import { setUpChallenge } from './parts';

const startHail = dialog(() => import('./hail/HailDialog'));
const startStorm = dialog(() => import('./StormDialog'));

interface Hazard {
  name: string;
  icon: LucideIcon;
  pitch: string;
  opens: OpensDialog;
}

const HAZARDS: Hazard[] = [
  {
    name: 'Avalanche',
    icon: MountainSnow,
    pitch: 'A few rounds to run, then minutes to dig.',
    opens: loadSlope.onTap({}),
  },
  {
    name: 'Hailstorm',
    icon: CloudHail,
    pitch: 'Stones out of the sky, and a scramble for cover.',
    opens: startHail.onTap({}),
  },
  {
    name: 'Winter challenge',
    icon: Snowflake,
    pitch: 'Weeks stranded, played as a skill challenge.',
    opens: setUpChallenge.onTap({}),
  },
  {
    name: 'Blizzard',
    icon: Wind,
    pitch: 'Sight shrinks to a few paces, and the trail is gone.',
    opens: startStorm.onTap({ weather: 'blizzard', name: 'Blizzard' }),
  },
  {
    name: 'Ice storm',
    icon: CloudSnow,
    pitch: 'As bitter as a blizzard, but the way stays clear.',
    opens: startStorm.onTap({ weather: 'ice-storm', name: 'Ice storm' }),
  },
  {
    name: 'Frigid water',
    icon: Waves,
    pitch: 'The ice gives way under somebody.',
    opens: fallIntoWater.onTap({}),
  },
];

export function HazardMenu({ hasParty, ending }: Omit<HazardView, 'scene'>): ReactElement {
  const navigate = useNavigate();
  return (
    <Dashboard
      name="Hazard"
      actions={
        <>
          <Button
            label="Back to the trail"
            icon={Route}
            look={ending ? 'primary' : 'plain'}
            onClick={() => void navigate({ to: '/travel' })}
          />
          <Button label="To camp" icon={Tent} onClick={() => void navigate({ to: '/camp' })} />
        </>
      }
    >
      {ending && (
        <Card title="How it ended" className="inset-ring inset-ring-accent/50">
          <p className="mt-1 text-xl font-semibold text-accent">{ending.title}</p>
          <ul className="mt-2 space-y-1">
            {ending.lines.map((line, index) => (
              <li key={index} className="line-clamp-4">
                {line}
              </li>
            ))}
          </ul>
          {ending.beastsSwept && (
            <Button
              label="Enter what became of the animals"
              icon={PawPrint}
              className="mt-3"
              onClick={() => void navigate({ to: '/animals' })}
            />
          )}
        </Card>
      )}
      {hasParty ? (
        <div className="grid grid-cols-2 gap-3 @2xl:grid-cols-3">
          {HAZARDS.map(({ name, icon: Icon, pitch, opens }) => (
            <button
              key={name}
              type="button"
              aria-label={name}
              aria-description={pitch}
              className="flex flex-col items-start gap-1 rounded-2xl bg-card bg-linear-to-br from-accent/10 to-transparent to-60% p-4 text-left hover:brightness-110"
              {...opens}
            >
              <Icon size={ending ? 28 : 48} strokeWidth={1.25} className="mb-2 text-accent" />
              <span className="text-lg leading-tight font-semibold">{name}</span>
              <span className="text-sm text-muted">{pitch}</span>
            </button>
          ))}
        </div>
      ) : (
        <NoParty />
      )}
    </Dashboard>
  );
}
