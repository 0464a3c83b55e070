import { Backpack, Coins, Plus } from 'lucide-react';
import { memo, useState, type ReactElement } from 'react';
import { useView } from '../../app/store';
import type { HolderView } from '../../views/gear';
import type { Option } from '../../views/parts';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Bar } from '../../ui/Gauges';
import { NoParty } from '../shared/NoParty';
import { outfitParty } from '../shared/openers';
import { Stores } from '../shared/Stores';
import { Explained } from '../shared/Why';
import { Page } from '../shell/Page';
import { addItem, editCoins, handleItem } from './openers';
import { usePurseName } from '../shared/use-party-word';

const FIRST_ITEMS = 8;

const HolderCard = memo(function HolderCard({
  holder,
  destinations,
}: {
  holder: HolderView;
  destinations: Option[];
}): ReactElement {
  const { id, name, note, load, coins, items } = holder;
  const [whole, setWhole] = useState(false);
  const shown = whole || items.length <= FIRST_ITEMS + 2 ? items : items.slice(0, FIRST_ITEMS);
  return (
    <Card title={name} aside={note} className="flex flex-col pb-1">
      {load && (
        <Explained why={load.why} className="my-1.5 flex w-full items-center gap-3 text-small tabular-nums">
          <Bar share={load.share} tone={load.tone} className="flex-1" />
          {load.text}
        </Explained>
      )}
      <ul className="divide-y">
        {shown.map((item) => (
          <li key={item.id}>
            <button
              type="button"
              className="flex min-h-11 w-full items-center gap-1.5 text-left text-sm"
              {...handleItem.onTap({ item, destinations })}
            >
              <span className="truncate">{item.title}</span>{' '}
              <span className="shrink-0 text-muted">{item.countText}</span>{' '}
              {item.ownerNote && (
                <span className="max-w-24 shrink-0 truncate text-small text-muted italic">
                  {item.ownerNote}
                </span>
              )}{' '}
              <span className="ml-auto shrink-0 text-muted tabular-nums">{item.weight}</span>
            </button>
          </li>
        ))}
      </ul>
      {shown.length < items.length && (
        <Button
          label={`Show all ${items.length} of ${name}’s`}
          text={`Show all ${items.length}`}
          look="quiet"
          className="rounded-none border-t text-sm"
          onClick={() => setWhole(true)}
        />
      )}
      {!items.length && <p className="py-2 text-sm text-muted">Nothing yet.</p>}
      <div className="-mx-2 mt-auto flex justify-between text-sm">
        <Button
          label={`Add an item to ${name}`}
          text="Add"
          icon={Plus}
          look="quiet"
          {...addItem.onTap({ holder: id, destinations })}
        />
        {coins && (
          <Button
            label={`${name}’s coins: ${coins.text}`}
            text={coins.text}
            icon={Coins}
            look="quiet"
            {...editCoins.onTap({ member: id, title: `${name}’s coins`, coins: coins.held })}
          />
        )}
      </div>
    </Card>
  );
});

export default function GearScreen(): ReactElement {
  const purseName = usePurseName();
  const { holders, destinations, purse, stores } = useView('gear');
  const [first] = holders;
  if (!first) {
    return (
      <Page name="Gear">
        <NoParty />
      </Page>
    );
  }
  const actions = (
    <>
      <Button
        label="Add an item"
        icon={Plus}
        look="primary"
        {...addItem.onTap({ holder: first.id, destinations })}
      />
      <Button label="Outfit for winter" icon={Backpack} {...outfitParty.onTap({})} />
      <Button
        label={purseName}
        hint={purse.text}
        icon={Coins}
        className="sm:ml-auto"
        {...editCoins.onTap({ member: null, title: purseName, coins: purse.held })}
      />
    </>
  );
  return (
    <Page name="Gear" actions={actions}>
      {stores.length > 0 && (
        <section aria-label="Stores" className="rounded-2xl bg-card px-3.5 py-1.5">
          <Stores stores={stores} />
        </section>
      )}
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(17rem,100%),1fr))] gap-3">
        {holders.map((holder) => (
          <HolderCard key={holder.id} holder={holder} destinations={destinations} />
        ))}
      </div>
    </Page>
  );
}
