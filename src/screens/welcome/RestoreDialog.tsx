import { useState, type ReactElement } from 'react';
import { engine } from '../../app/engine';
import type { Comparison, Copy } from '../../engine/copies';
import type { Refused } from '../../engine/engine';
import { FormDialog } from '../../ui/FormDialog';
import { TINTS, type Tone } from '../../ui/tones';
import { Choice } from './Choice';

const LEADS: Record<Copy['lead'], { verdict: string; cost: string; tone: Tone }> = {
  same: { verdict: 'The two are the same', cost: 'Only its undo history would be lost.', tone: 'plain' },
  file: { verdict: 'The backup is further on', cost: 'Only its undo history would be lost.', tone: 'good' },
  device: {
    verdict: 'This device’s copy is further on',
    cost: 'What was played here since the backup would be left in a checkpoint.',
    tone: 'bad',
  },
  both: {
    verdict: 'Both have moved since they parted',
    cost: 'What was done only here would be left in a checkpoint.',
    tone: 'warn',
  },
};

export default function RestoreDialog({
  file,
  comparison: { summary, copies },
  onRestored,
}: {
  file: File;
  comparison: Comparison;
  onRestored: (id: string) => void;
}): ReactElement {
  const [doomed, setDoomed] = useState<Copy | null>(null);
  async function restore(): Promise<Refused | undefined> {
    const outcome = await (doomed
      ? engine.replace(file, { id: doomed.id, revision: doomed.revision })
      : engine.restore(file));
    if (!outcome.refused) onRestored(outcome.value);
    return outcome.refused;
  }
  return (
    <FormDialog
      title="This device already has that campaign"
      submit={doomed ? 'Replace it' : 'Keep both'}
      danger={!!doomed}
      onSubmit={restore}
    >
      <div>
        <h3 className="font-semibold">The backup</h3>
        <p className="line-clamp-3 text-sm text-muted">{summary}</p>
      </div>
      {copies.map(({ id, name, summary: here, lead }) => (
        <section key={id} aria-label={name}>
          <h3 className="truncate font-semibold">On this device: {name}</h3>
          <p className="line-clamp-3 text-sm text-muted">{here}</p>
          <p className={`mt-1.5 w-fit rounded-lg px-2 py-1 font-medium ${TINTS[LEADS[lead].tone]}`}>
            {LEADS[lead].verdict}
          </p>
        </section>
      ))}
      <div role="radiogroup" aria-label="What to do with the backup" className="space-y-2">
        <Choice
          label="Add it as another campaign"
          hint="Nothing is lost."
          checked={!doomed}
          onChoose={() => setDoomed(null)}
        />
        {copies.map((copy) => (
          <Choice
            key={copy.id}
            label={`Replace “${copy.name}”`}
            hint={LEADS[copy.lead].cost}
            checked={doomed === copy}
            onChoose={() => setDoomed(copy)}
          />
        ))}
      </div>
    </FormDialog>
  );
}
