import { useContext, type ReactElement, type ReactNode } from 'react';
import { attempt, engine } from '../../app/engine';
import { useQuery } from '../../app/use-query';
import type { Refused } from '../../engine/engine';
import type { Command } from '../../rules/play/command-list';
import { FaultContext } from '../../ui/fields/Field';
import { FormDialog } from '../../ui/FormDialog';
import { useEdits } from '../../ui/use-draft';
import type { StopsPreview, TimetableForm, WhichStops } from '../../views/calendar/timetable-form';
import { RemoveAction } from '../shared/CommandDialog';
import { CheckField, TextField } from '../../ui/fields/plain';

const EXAMPLE = 'Bryn Shander\nGood Mead, 2 h, 30 min\nEasthaven, 1.5 h, 1 h';

function Preview({
  preview: { origin, rows },
  caption,
}: {
  preview: StopsPreview;
  caption: string;
}): ReactElement {
  return (
    <table aria-label="The stops as read" className="w-full text-left text-sm [&_td]:py-1 [&_td]:pr-2">
      {origin && <caption className="text-left">Sets out from {origin.name}</caption>}
      <thead className="text-small text-muted *:*:pr-2 *:*:font-normal *:*:wrap-normal">
        <tr>
          <th>Stop</th>
          <th>Travel</th>
          <th>Stay</th>
          <th>{caption}</th>
        </tr>
      </thead>
      <tbody className="divide-y">
        {rows.map(({ name, offMap, travel, stay, times }, index) => (
          <tr key={index}>
            <td className="min-w-24">
              <span className="line-clamp-2 font-medium">{name}</span>
              {offMap && <span className="text-warn">off the map</span>}
            </td>
            <td className="whitespace-nowrap">{travel}</td>
            <td className="whitespace-nowrap">{stay}</td>
            <td className="min-w-20 text-muted">{times}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Once the form has been refused, the field says it. */
function Problem({ children }: { children: ReactNode }): ReactElement {
  const isSaid = useContext(FaultContext)?.field === 'text';
  return (
    <div role="status" className="text-sm text-warn empty:hidden">
      {!isSaid && children}
    </div>
  );
}

function Form({ which, form }: { which: WhichStops; form: TimetableForm }): ReactElement {
  const { id, rerouting } = which;
  const { draft, edits, bind } = useEdits({ name: form.name, secret: form.secret });
  const typed = useEdits({ text: form.text, offMap: form.offMap });
  const asked = { ...which, ...typed.draft };
  const preview = useQuery('stopsPreview', asked);
  const retyped = typed.draft.text !== form.text;

  function commandOf({ origin, stops }: StopsPreview): Command {
    if (!id) return { type: 'addTimetable', ...draft, origin, stops };
    if (rerouting) return { type: 'rerouteTimetable', timetable: id, stops };
    return { type: 'editTimetable', timetable: id, ...edits, ...(retyped && { origin, stops }) };
  }
  // The preview on screen can be a keystroke behind.
  async function save(): Promise<Refused | null> {
    const outcome = await engine.query({ name: 'stopsPreview', input: asked });
    if (outcome.refused) return outcome.refused;
    const read = outcome.value as StopsPreview;
    return read.problem ? { field: 'text', message: read.problem } : attempt({ do: commandOf(read) });
  }

  return (
    <FormDialog
      title={rerouting ? `Reroute ${form.name}` : id ? 'Edit the timetable' : 'Add a timetable'}
      submit={rerouting ? 'Reroute' : id ? 'Save' : 'Add'}
      onSubmit={save}
      actions={(send) =>
        id && !rerouting && <RemoveAction command={{ type: 'removeTimetable', timetable: id }} send={send} />
      }
    >
      {!rerouting && <TextField label="Name" placeholder="The dragon" first={!id} {...bind('name')} />}
      <TextField label="Stops" lines={5} placeholder={EXAMPLE} {...typed.bind('text')} />
      <p className="text-sm text-muted">
        A line for each: the place, the time to get there and the time spent there.{' '}
        {rerouting
          ? 'They are counted from now.'
          : 'A first line with no times is where it sets out. Or paste a spreadsheet’s cells, with their headings.'}
        {form.isStarted &&
          !rerouting &&
          ' New stops here run from the same start, without its delays and detours.'}
      </p>
      <Problem>{typed.draft.text.trim() && preview?.problem}</Problem>
      {preview && preview.rows.length > 0 && (
        <Preview preview={preview} caption={form.isStarted ? 'There' : 'If started now'} />
      )}
      <div className="flex flex-wrap gap-x-6">
        {!rerouting && <CheckField label="Secret from the players" {...bind('secret')} />}
        <CheckField label="Allow stops that are off the map" {...typed.bind('offMap')} />
      </div>
    </FormDialog>
  );
}

export default function TimetableDialog(which: WhichStops): ReactElement | undefined {
  const form = useQuery('timetableForm', which);
  return form ? <Form which={which} form={form} /> : undefined;
}
