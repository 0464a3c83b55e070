import { useState, type ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { QuartermasterView } from '../../views/town/supply';
import { CommandDialog } from '../shared/CommandDialog';
import { Row } from './parts';
import { NumberField, SelectField } from '../../ui/fields';
import { useUnits } from '../../app/store';
import { nameIn } from '../../text/ware-names';

export default function RequisitionDialog({
  quartermaster: { name, stock, dc },
}: {
  quartermaster: QuartermasterView;
}): ReactElement | undefined {
  const askers = useQuery('askers');
  const [counts, setCounts] = useState(stock.map(() => NaN));
  const [picked, setPicked] = useState<string | null>();
  const units = useUnits();
  if (!askers) return undefined;

  const asker = picked === undefined ? (askers[0]?.value ?? null) : picked;
  return (
    <CommandDialog
      title={`A loan from ${name}`}
      width="narrow"
      submit="Ask"
      command={{ type: 'requisition', asker, counts: counts.map((count) => count || 0) }}
    >
      <ul>
        {stock.map(({ ware, count }, index) => (
          <Row key={index} title={nameIn(units, ware.name)} note={`${Number(count.toFixed(2))} in stock`}>
            <NumberField
              label={nameIn(units, ware.name)}
              name={`counts.${index}`}
              hideLabel
              placeholder="0"
              className="w-24"
              value={counts[index] ?? NaN}
              onChange={(wanted) => setCounts(counts.with(index, wanted))}
            />
          </Row>
        ))}
      </ul>
      <SelectField label={`Who asks, at ${dc.text}`} choices={askers} value={asker} onChange={setPicked} />
    </CommandDialog>
  );
}
