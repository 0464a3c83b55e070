import { useNavigate } from '@tanstack/react-router';
import { Swords, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import { useShell, useSnapshot } from '../../app/store';
import type { Takeover } from '../../views/emergency';
import { Button } from '../../ui/Button';
import { WhenSplit } from '../groups/WhenSplit';
import { HazardButton } from '../hazards/entrances';
import { DayStep } from '../shared/DayStep';
import { enterFight } from '../shared/openers';

export default function TakeoverActions({ takeover }: { takeover: NonNullable<Takeover> }): ReactElement {
  const navigate = useNavigate();
  const screen = useSnapshot((snapshot) => snapshot.screen);
  const emergency = useShell((shell) => shell.emergency);
  return (
    <>
      {takeover === 'held' ? (
        <WhenSplit part="HeldBy" />
      ) : takeover === 'scene' ? (
        <DayStep
          label="Back to the scene"
          icon={TriangleAlert}
          look="primary"
          onClick={() => void navigate({ to: '/hazard' })}
        />
      ) : (
        emergency?.actions.map(({ label, hint, command }, index) => (
          <DayStep
            key={label}
            label={label}
            hint={hint}
            next={!index}
            look={index ? 'plain' : 'primary'}
            className="max-w-full sm:max-w-64"
            onClick={() => void run(command)}
          />
        ))
      )}
      <span className="max-sm:hidden sm:ml-auto" />
      {takeover === 'emergency' && screen !== 'hazard' && <HazardButton />}
      <Button
        label="After a fight"
        icon={Swords}
        className="max-lg:[&>svg]:hidden"
        {...enterFight.onTap({})}
      />
    </>
  );
}
