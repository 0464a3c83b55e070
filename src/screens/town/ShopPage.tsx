import { Coins, PackagePlus } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { run } from '../../app/engine';
import { report, useView } from '../../app/store';
import { useQuery } from '../../app/use-query';
import type { ShopView } from '../../views/town/shop';
import { Button } from '../../ui/Button';
import { unreadableIn } from '../../ui/numbers';
import { SetOutButton } from '../shared/SetOutButton';
import { useDraftUndo } from '../shell/draft-undo';
import { Page } from '../shell/Page';
import { markPaid, stepBasket, useBasket } from './basket';
import { BasketCard } from './BasketCard';
import { restock } from './openers';
import { Shelves } from './Shelves';
import { StayButton } from './visits';

export function ShopPage({ head, shop }: { head: ReactNode; shop: ShopView }): ReactElement {
  const { payers } = useView('town');
  const lines = useBasket((draft) => draft.lines);
  const payer = useBasket((draft) =>
    payers.some(({ value }) => value === draft.payer) ? draft.payer : 'purse',
  );
  const seat = useBasket((draft) => draft.seat);
  const basket = useQuery('basketView', { lines, payer, seat });
  const [paying, setPaying] = useState(false);
  useDraftUndo(stepBasket);

  async function pay(): Promise<void> {
    const unreadable = unreadableIn(document.querySelector('main'));
    unreadable?.input.focus();
    if (unreadable) return report(unreadable.message);
    setPaying(true);
    if (await run({ type: 'trade', lines, payer, seat })) markPaid(lines);
    setPaying(false);
  }

  const actions = (
    <>
      <Button
        label={basket?.action ?? 'Pay'}
        hint={lines.length && basket ? (basket.fault ?? basket.summary) : 'The basket is empty'}
        icon={Coins}
        look="primary"
        disabled={!lines.length || !!basket?.fault || paying}
        className="max-w-full sm:min-w-42"
        onClick={() => void pay()}
      />
      {shop.sells && (
        <Button label="Restock" icon={PackagePlus} className="max-sm:[&>svg]:hidden" {...restock.onTap({})} />
      )}
      <StayButton className="sm:ml-auto" />
      <SetOutButton className="max-sm:hidden" />
    </>
  );
  return (
    <Page name="Town" actions={actions}>
      {head}
      <div className="grid items-start gap-3 @2xl:grid-cols-[1fr_23rem] @4xl:grid-cols-[1fr_27rem]">
        <Shelves shop={shop} />
        <BasketCard basket={basket} payer={payer} holders={shop.holders} />
      </div>
    </Page>
  );
}
