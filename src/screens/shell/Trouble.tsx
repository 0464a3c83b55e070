import { Bone, Search, Skull, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { run } from '../../app/engine';
import { useShell, useSnapshot } from '../../app/store';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import type { EmergencyView } from '../../views/emergency';
import { HazardButton } from '../hazards/entrances';
import { editCondition } from '../shared/Vitals';
import { Explained } from '../shared/Why';
import { WaterAlert } from '../water/WaterAlert';
import { useTakeover } from './use-takeover';

function SceneAlert({ withButton }: { withButton: boolean }): ReactElement | null {
  const scene = useShell((shell) => shell.scene);
  const there = useSnapshot(({ screen }) => screen === 'hazard');
  return scene && !there ? (
    <Alert tone="warn" icon={TriangleAlert} title={`The ${scene} is under way`}>
      {withButton && <HazardButton label="Back to the scene" />}
    </Alert>
  ) : null;
}

function Dying({ children }: { children: ReactNode }): ReactElement | false {
  const dying = useShell((shell) => shell.dying);
  return (
    dying.length > 0 && (
      <Alert tone="bad" icon={Skull} title="Dying">
        {dying.map(({ id, name, tally }) => (
          <div key={id} className="flex flex-wrap items-center gap-1.5">
            <p className="line-clamp-2 basis-full">
              <b>{name}</b>: {tally}
            </p>
            <Button
              label={`Stabilise ${name}`}
              text="Stabilise"
              onClick={() => void run({ type: 'stabilise', member: id })}
            />
            <Button label={`Heal ${name}`} text="Heal" {...editCondition.onTap({ id })} />
          </div>
        ))}
        {children}
      </Alert>
    )
  );
}

/** An emergency's actions in its card, where the bar along the bottom does not have them. */
function CardActions({ kind }: { kind: EmergencyView['kind'] }): ReactElement | false {
  const emergency = useShell((shell) => shell.emergency);
  return (
    emergency?.kind === kind && (
      <div className="flex flex-wrap gap-1.5">
        {emergency.actions.map(({ label, command }) => (
          <Button key={label} label={label} onClick={() => void run(command)} />
        ))}
      </div>
    )
  );
}

function HungryDogs({ dashboard }: { dashboard: boolean }): ReactElement | null {
  const dogs = useShell((shell) => shell.hungryDogs);
  const onAnimals = useSnapshot(({ screen }) => screen === 'animals');
  return dogs && (dashboard || onAnimals) ? (
    <Alert tone="warn" icon={Bone} title={dogs.title}>
      <p>{dogs.text}</p>
      {dogs.canFeed && <Button label="Feed them now" onClick={() => void run({ type: 'feedTheDogs' })} />}
      {dogs.canLead && <Button label="Lead them on foot" onClick={() => void run({ type: 'leadTheDogs' })} />}
    </Alert>
  ) : null;
}

/** A hazard under way, whoever is dying, in the water or lost, and dogs that have gone unfed. */
export default function Trouble({ dashboard }: { dashboard: boolean }): ReactElement {
  const search = useShell((shell) => (dashboard ? shell.search : null));
  const takeover = useTakeover();
  const inBar = dashboard ? takeover : null;
  return (
    <>
      <SceneAlert withButton={inBar !== 'scene'} />
      <Dying>{inBar !== 'emergency' && <CardActions kind="dying" />}</Dying>
      <WaterAlert>{inBar !== 'emergency' && <CardActions kind="water" />}</WaterAlert>
      {search && (
        <Alert tone="bad" icon={Search} title={search.title}>
          <Explained why={search.why}>{search.text}</Explained>
          <Button label="Reunite them now" onClick={() => void run({ type: 'reunite' })} />
        </Alert>
      )}
      <HungryDogs dashboard={dashboard} />
    </>
  );
}
