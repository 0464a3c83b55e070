import { Pencil } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { useView } from '../../app/store';
import { Segments } from '../../ui/Select';
import { editCoins } from '../gear/openers';
import { useBasket, type Tab } from './basket';
import { PlacePage } from './PlacePage';
import { ShopPage } from './ShopPage';
import { usePartyWord, usePurseName } from '../shared/use-party-word';

function showTab(tab: Tab): void {
  useBasket.setState(tab === 'shop' ? { tab, visiting: null } : { tab });
}

export default function TownScreen(): ReactElement {
  const [party, purseName] = [usePartyWord(), usePurseName()];
  const { nearest, places, shop, purse } = useView('town');
  const picked = useBasket((basket) => basket.tab);
  const visiting = useBasket((basket) => basket.visiting);
  useEffect(() => () => useBasket.setState({ visiting: null }), []);
  const place =
    places.find(({ value }) => value === visiting) ?? places.find(({ value }) => value === nearest);
  if (!place) throw new Error('The party is nowhere on the map.');

  const tab = picked ?? (shop?.sells ? 'shop' : 'place');
  const head = (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
      {shop ? (
        <Segments
          label="Part of town"
          value={tab}
          choices={[
            { value: 'shop', label: shop.sells ? 'Shop' : 'Buyer' },
            { value: 'place', label: place.label },
          ]}
          onChange={showTab}
          className="w-full bg-card! *:min-w-16 *:truncate @xl:w-104"
        />
      ) : (
        <p className="flex min-h-11 items-center text-sm text-muted">
          There is no shop where the {party} is.
        </p>
      )}
      <button
        type="button"
        className="tap-area text-sm text-muted"
        {...editCoins.onTap({ member: null, title: purseName, coins: purse.held })}
      >
        Purse <b className="font-semibold text-accent tabular-nums">{purse.text}</b>
        <Pencil size={13} className="ml-1.5 inline align-baseline text-accent" />
      </button>
    </div>
  );
  if (tab === 'shop' && shop) return <ShopPage head={head} shop={shop} />;
  return <PlacePage head={head} id={place.value} />;
}
