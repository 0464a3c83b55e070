import type { ReactElement } from 'react';
import { engine } from '../../app/engine';
import { useEngineAnswer } from '../../app/use-answer';
import { saveExport } from '../../app/files';
import type { JournalDay, JournalExport } from '../../views/exports/journal';
import { FormDialog } from '../../ui/FormDialog';
import { Segments } from '../../ui/Select';
import { useDraft } from '../../ui/use-draft';
import { CheckField, SelectField } from '../../ui/fields';

const READERS = [
  { value: 'dm', label: 'For the DM' },
  { value: 'players', label: 'For the players' },
] as const;

function JournalForm({ days }: { days: JournalDay[] }): ReactElement {
  const { draft, bind } = useDraft<Required<JournalExport>>({
    reader: 'dm',
    from: days[0]?.value ?? 0,
    to: days.at(-1)?.value ?? 0,
    workings: true,
    routine: false,
  });
  return (
    <FormDialog
      title="Export the journal"
      width="narrow"
      submit="Save as Markdown"
      onSubmit={() => saveExport({ what: 'journal', ...draft })}
    >
      <Segments label="Version" choices={READERS} {...bind('reader')} />
      <p className="text-sm text-muted">
        {draft.reader === 'dm'
          ? 'Everything, with your notes and secret rolls marked as yours.'
          : 'The story of what the party lived through, with your public notes. It leaves out private notes, rulings, dice and every other secret.'}
      </p>
      <div className="grid gap-2 @sm:grid-cols-2">
        <SelectField label="From" choices={days} {...bind('from')} />
        <SelectField label="To" choices={days} {...bind('to')} />
      </div>
      {draft.reader === 'dm' ? (
        <CheckField label="With each entry’s dice and reasons" {...bind('workings')} />
      ) : (
        <CheckField label="As a log, with each day’s routine" {...bind('routine')} />
      )}
    </FormDialog>
  );
}

export default function JournalDialog(): ReactElement | undefined {
  const days = useEngineAnswer(() => engine.journalDays());
  return days && <JournalForm days={days} />;
}
