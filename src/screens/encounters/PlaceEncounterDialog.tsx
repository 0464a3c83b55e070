import type { ReactElement } from 'react';
import { SelectField, TimeField } from '../../ui/fields';
import { useDraft } from '../../ui/use-draft';
import type { Option } from '../../views/parts';
import { CommandDialog } from '../shared/CommandDialog';

interface Props {
  days: Option<number>[];
  day: number;
  time: number;
  /** The minute of the encounter to move; null for a new one. */
  from: number | null;
}

export default function PlaceEncounterDialog({ days, day, time, from }: Props): ReactElement {
  const { draft, bind } = useDraft({ day, time });
  const at = draft.day + draft.time;
  return (
    <CommandDialog
      title={from === null ? 'Add an encounter' : 'Move the encounter'}
      width="narrow"
      submit={from === null ? 'Add' : 'Move'}
      command={from === null ? { type: 'addEncounter', at } : { type: 'moveEncounter', from, at }}
    >
      <div className="grid grid-cols-2 gap-3">
        <SelectField label="Day" choices={days} {...bind('day')} />
        <TimeField label="Time" {...bind('time')} name="at" />
      </div>
      <p className="text-sm text-muted">It happens wherever they are then, even in a town.</p>
    </CommandDialog>
  );
}
