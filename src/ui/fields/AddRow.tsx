import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../Button';

/** Goes straight after a list of rows, and takes the focus to the one that it adds. */
export function AddRow({
  onAdd,
  ...button
}: {
  label: string;
  disabled?: boolean;
  onAdd: () => void;
}): ReactElement {
  return (
    <Button
      {...button}
      icon={Plus}
      look="quiet"
      onClick={({ currentTarget }) => {
        flushSync(onAdd);
        currentTarget.previousElementSibling?.querySelector<HTMLElement>('input, select')?.focus();
      }}
    />
  );
}
