import { useState, type ReactElement } from 'react';
import { engine } from '../../app/engine';
import { useQuery } from '../../app/use-query';
import type { QueryResult } from '../../views/queries';
import { FormDialog } from '../../ui/FormDialog';
import { fillBasket, useBasket } from './basket';
import { Outcome } from './parts';
import { NumberField } from '../../ui/fields/NumberField';

export default function RestockDialog(): ReactElement {
  const [days, setDays] = useState(5);
  const lines = useBasket((draft) => draft.lines);
  const preview = useQuery('restockPreview', { lines, days });

  /** Asks afresh, since the preview can be a keystroke behind. */
  async function fill(): Promise<{ field: string | null; message: string } | null> {
    const outcome = await engine.query({ name: 'restockPreview', input: { lines, days } });
    if (outcome.refused) return outcome.refused;
    const filled = outcome.value as QueryResult<'restockPreview'>;
    if (filled.fault) return { field: 'days', message: filled.fault };
    fillBasket(filled.lines);
    return null;
  }

  return (
    <FormDialog title="Restock" width="narrow" submit="Fill the basket" onSubmit={fill}>
      <NumberField label="Days on the trail" name="days" first value={days} onChange={setDays} />
      <Outcome>
        <p className="text-muted">It counts what they hold, and any animals in the basket.</p>
        {preview?.notes.map((note, index) => (
          <p key={index} className="line-clamp-3">
            {note}
          </p>
        ))}
      </Outcome>
    </FormDialog>
  );
}
