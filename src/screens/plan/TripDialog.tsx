import { Fragment, useState, type ReactElement } from 'react';
import { forecaster } from '../../app/forecast';
import { useAnswer } from '../../app/use-answer';
import type { TripKind } from '../../views/forecast/journal';
import { Dialog, DialogBody } from '../../ui/Dialog';
import { Segments } from '../../ui/Select';
import { EntryRow } from '../journal/EntryRow';

const KINDS = [
  { value: 'typical', label: 'Typical' },
  { value: 'bad', label: 'Bad' },
] as const;

export default function TripDialog(props: {
  option: number | null;
  kind: TripKind;
}): ReactElement | null | undefined {
  const [kind, setKind] = useState(props.kind);
  const journal = useAnswer(() => forecaster().journal(props.option, kind), kind);

  return (
    journal && (
      <Dialog title={journal.title}>
        <DialogBody>
          <Segments label="Which trip" value={kind} choices={KINDS} onChange={setKind} />
          <p className="line-clamp-6">{journal.summary}</p>
          <ol key={journal.title}>
            {journal.entries.map((entry, index, entries) => (
              <Fragment key={index}>
                {entry.date !== entries[index - 1]?.date && (
                  <li className="mt-2 border-b py-1 font-semibold">
                    <h3>{entry.date}</h3>
                  </li>
                )}
                <EntryRow entry={entry} brief />
              </Fragment>
            ))}
          </ol>
        </DialogBody>
      </Dialog>
    )
  );
}
