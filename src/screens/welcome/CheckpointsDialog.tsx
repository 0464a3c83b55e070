import { useState, type ReactElement } from 'react';
import { engine } from '../../app/engine';
import { useEngineAnswer } from '../../app/use-answer';
import type { Refused } from '../../engine/engine';
import { FormDialog } from '../../ui/FormDialog';
import { Choice } from './Choice';

const playedOn = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export default function CheckpointsDialog({
  id,
  name,
  onOpen,
}: {
  id: string;
  name: string;
  onOpen: (id: string) => void;
}): ReactElement | undefined {
  const checkpoints = useEngineAnswer(() => engine.checkpoints(id));
  const [chosen, setChosen] = useState(0);
  async function goBack(): Promise<Refused | undefined> {
    const checkpoint = checkpoints?.[chosen];
    if (!checkpoint) return undefined;
    const outcome = await engine.goBack(checkpoint.key);
    if (!outcome.refused) onOpen(outcome.value);
    return outcome.refused;
  }
  return (
    checkpoints && (
      <FormDialog
        title={`Checkpoints of ${name}`}
        submit={checkpoints.length ? 'Go back to this one' : 'Done'}
        onSubmit={goBack}
      >
        <p className="text-muted">
          {checkpoints.length
            ? 'A checkpoint opens as a new campaign. This one stays as it is, so nothing is lost.'
            : 'There are none yet. One is kept at each dawn, and before an update or a restore.'}
        </p>
        {checkpoints.length > 0 && (
          <div role="radiogroup" aria-label="Checkpoints" className="space-y-2">
            {checkpoints.map(({ key, title, occasion, summary, playedAt }, index) => (
              <Choice
                key={key.join()}
                label={occasion ? `${occasion}: ${title}` : title}
                hint={`Played ${playedOn(playedAt)}. ${summary}.`}
                checked={index === chosen}
                onChoose={() => setChosen(index)}
              />
            ))}
          </div>
        )}
      </FormDialog>
    )
  );
}
