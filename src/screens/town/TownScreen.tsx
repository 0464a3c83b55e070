import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useView } from '../../app/store';
import { Segments } from '../../ui/Select';
import { editCoins } from '../gear/openers';
import { useBasket, type Tab } from './basket';
import { MapPage } from './MapPage';
import { PlacePage } from './PlacePage';
import { ShopPage } from './ShopPage';

function showTab(tab: Tab): void {
  useBasket.setState({ tab });
}

export default function TownScreen(): ReactElement {
  const { at, nearest, map, shop, purse } = useView('town');
  const picked = useBasket((basket) => basket.tab);
  // A choice of place lapses when the party moves or changes course, so that the screen follows it.
  const whereabouts = `${at} ${nearest}`;
  const [choice, setChoice] = useState({ id: nearest, whereabouts });
  const byId = (id: string): (typeof map.places)[number] | undefined =>
    map.places.find((one) => one.id === id);
  const place = (choice.whereabouts === whereabouts && byId(choice.id)) || byId(nearest);
  if (!place) throw new Error('The party is nowhere on the map.');

  const usual = shop?.sells ? 'shop' : at ? 'place' : 'map';
  const tab = picked === null || (picked === 'shop' && !shop) ? usual : picked;
  const tabs: { value: Tab; label: string }[] = [
    ...(shop ? [{ value: 'shop' as const, label: shop.sells ? 'Shop' : 'Buyer' }] : []),
    { value: 'place', label: place.name },
    { value: 'map', label: 'Map' },
  ];
  const head = (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
      <Segments
        label="Part of town"
        value={tab}
        choices={tabs}
        onChange={(next) => {
          if (next === 'shop') setChoice({ id: nearest, whereabouts });
          showTab(next);
        }}
        className="w-full bg-card! *:min-w-16 *:truncate @xl:w-104"
      />
      <button
        type="button"
        className="tap-area text-sm text-muted"
        {...editCoins.onTap({ member: null, title: 'Party purse', coins: purse.held })}
      >
        Purse <b className="font-semibold text-accent tabular-nums">{purse.text}</b>
        <Pencil size={13} className="ml-1.5 inline align-baseline text-accent" />
      </button>
    </div>
  );
  if (tab === 'shop' && shop) return <ShopPage head={head} shop={shop} />;
  if (tab === 'place') return <PlacePage head={head} place={place} />;
  return (
    <MapPage
      head={head}
      place={place}
      onChoose={(id) => setChoice({ id, whereabouts })}
      onOpen={() => showTab('place')}
    />
  );
}
