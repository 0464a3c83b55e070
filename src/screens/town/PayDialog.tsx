import { useState, type ReactElement } from 'react';
import { useQuery } from '../../app/use-query';
import type { CommandOf } from '../../rules/play/command-list';
import { CommandDialog } from '../shared/CommandDialog';
import { Bill, PayerField } from './parts';

export default function PayDialog({
  title,
  cp,
  command,
}: {
  title: string;
  cp: number;
  command: CommandOf<'payDebt'> | CommandOf<'buildImprovement'>;
}): ReactElement {
  const [payer, setPayer] = useState('purse');
  const bill = useQuery('billPreview', { payer, cp });
  return (
    <CommandDialog title={title} width="narrow" submit="Pay" command={{ ...command, payer }}>
      <PayerField name="payer" value={payer} onChange={setPayer} />
      {bill && <Bill {...bill} />}
    </CommandDialog>
  );
}
