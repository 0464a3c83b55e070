import { useState, type ReactElement } from 'react';
import type { CommandOf } from '../../rules/play/command-list';
import type { OrderView } from '../../views/town/supply';
import { SelectField } from '../../ui/fields';
import { CommandDialog } from '../shared/CommandDialog';

type Ruling = CommandOf<'ruleOnOrder'>['ruling'];

export default function OrderRulingDialog({ order }: { order: OrderView }): ReactElement {
  const [ruling, setRuling] = useState<Ruling>(order.ready ? 'strike' : 'ready');
  const choices: { value: Ruling; label: string }[] = [
    ...(order.ready ? [] : [{ value: 'ready' as const, label: 'It is ready to collect now' }]),
    { value: 'strike', label: 'Strike it off, with no refund' },
    { value: 'refund', label: `Strike it off, and refund ${order.paid}` },
  ];
  return (
    <CommandDialog
      title="Change the order"
      width="narrow"
      submit="Change it"
      command={{ type: 'ruleOnOrder', order: order.id, ruling }}
    >
      <p className="line-clamp-6 text-sm">
        {order.text}. {order.status.text}.
      </p>
      <SelectField label="The DM’s word" choices={choices} value={ruling} onChange={setRuling} />
    </CommandDialog>
  );
}
