import type { ReactElement } from 'react';
import type { CommandOf } from '../../rules/play/command-list';
import { NumberField } from '../../ui/fields';
import { draftOf, useEdits } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';

type Coins = CommandOf<'setCoins'>['coins'];

const NAMES = { pp: 'Platinum', gp: 'Gold', sp: 'Silver', cp: 'Copper' };

export function CoinFields({
  name,
  value,
  onChange,
}: {
  name: string;
  value: Coins;
  onChange: (coins: Coins) => void;
}): ReactElement {
  const { bind } = draftOf(value, onChange, `${name}.`);
  return (
    <div className="grid grid-cols-4 gap-2">
      {Object.entries(NAMES).map(([coin, label]) => (
        <NumberField key={coin} label={label} {...bind(coin as keyof Coins)} />
      ))}
    </div>
  );
}

export default function CoinsDialog({
  member,
  title,
  coins,
}: {
  member: string | null;
  title: string;
  coins: Coins;
}): ReactElement {
  const { edits, bind } = useEdits({ coins });
  return (
    <CommandDialog title={title} width="narrow" submit="Save" command={{ type: 'setCoins', member, edits }}>
      <CoinFields {...bind('coins')} />
    </CommandDialog>
  );
}
