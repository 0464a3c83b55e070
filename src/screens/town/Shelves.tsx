import { PackagePlus, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { OfferView, ShopView } from '../../views/town/shop';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { matches } from '../../text/search';
import { Segments } from '../../ui/Select';
import { Explained } from '../shared/Why';
import { changeLine, useBasket } from './basket';
import { restock } from './openers';
import { Stepper } from '../../ui/fields/Stepper';
import { TextField } from '../../ui/fields/plain';
import { usePartyWord } from '../shared/use-party-word';

const SHELVES: { value: OfferView['shelf']; label: string }[] = [
  { value: 'supplies', label: 'Supplies' },
  { value: 'gear', label: 'Gear' },
  { value: 'animals', label: 'Animals' },
  { value: 'sell', label: 'Sell' },
];

/** Any more are a search away. */
const SHOWN = 60;

function OfferButton({ offer }: { offer: OfferView }): ReactElement {
  const { key, name, note, price, shelf, most } = offer;
  const count = useBasket(({ lines }) => lines.find((line) => line.offer === key)?.count || 0);
  return (
    <button
      type="button"
      aria-label={`${shelf === 'sell' ? 'Sell' : 'Buy'} ${name}`}
      aria-description={`${price}. ${note}`}
      className={`flex size-full min-h-13 items-center gap-2.5 rounded-xl px-3 py-1.5 text-left text-sm leading-tight ${count ? 'bg-accent/15 inset-ring inset-ring-accent/50' : 'bg-page'}`}
      data-repeats
      onClick={() => changeLine(key, { count: Math.min(count + 1, most ?? Infinity) })}
    >
      <span className="min-w-0 flex-1">
        <span className="line-clamp-2 font-medium">{name}</span>
        <span className="line-clamp-2 text-small text-muted">{note}</span>
      </span>
      <span className="shrink-0 text-right tabular-nums">
        {price}
        {count > 0 && <span className="block text-small font-semibold text-accent">× {count}</span>}
      </span>
    </button>
  );
}

function TeamOffer({
  shop: {
    offers,
    teams: { usual, lacks },
  },
}: {
  shop: ShopView;
}): ReactElement | undefined {
  const teams = offers.filter(({ shelf }) => shelf === 'teams');
  const [dogs, setDogs] = useState(usual);
  const hasTeam = useBasket(({ lines }) => lines.some((line) => teams.some(({ key }) => key === line.offer)));
  const team = teams[dogs - 1];
  const count = useBasket(({ lines }) => lines.find((line) => line.offer === team?.key)?.count || 0);
  return (
    team && (
      <div className="mb-1.5 flex flex-wrap items-center gap-2 rounded-xl bg-page px-3 py-2">
        <p className="min-w-0 flex-1 basis-44 text-sm leading-tight">
          <span className="block font-medium">
            {team.name}, {team.price}
          </span>
          <span className="text-small text-muted">{team.note}</span>
        </p>
        <Stepper label="Dogs in the team" value={dogs} min={1} max={teams.length} onChange={setDogs} />
        <Button
          label="Buy a team"
          text="Add"
          icon={Plus}
          onClick={() => changeLine(team.key, { count: count + 1 })}
        />
        <p role="status" className="basis-full text-small text-warn empty:hidden">
          {lacks[dogs - 1]}
        </p>
        {hasTeam && (
          <Button
            label="Restock, with food for the dogs"
            icon={PackagePlus}
            look="quiet"
            className="basis-full justify-start! text-sm"
            {...restock.onTap({})}
          />
        )}
      </div>
    )
  );
}

export function Shelves({ shop }: { shop: ShopView }): ReactElement {
  const party = usePartyWord();
  const picked = useBasket(({ shelf }) => shelf);
  const setPicked = (shelf: OfferView['shelf']): void => useBasket.setState({ shelf });
  const [search, setSearch] = useState('');
  const shelf = shop.sells ? picked : 'sell';
  const searching = search.trim() !== '';
  const found = shop.offers.filter((offer) =>
    searching
      ? offer.shelf !== 'teams' &&
        (offer.shelf === 'sell') === (shelf === 'sell') &&
        matches(offer.name, search)
      : offer.shelf === shelf,
  );
  return (
    <Card
      title={shop.sells ? 'Shop' : 'Buyer'}
      aside={shop.sells && <Explained why={shop.prices.why}>{shop.prices.text}</Explained>}
    >
      {shop.sells && (
        <div className="mt-2.5 grid gap-2 @lg:grid-cols-[1fr_11rem]">
          <Segments
            label="Shelf"
            value={shelf}
            choices={SHELVES}
            onChange={(next) => {
              setPicked(next);
              setSearch('');
            }}
          />
          <TextField
            label="Search the shop"
            type="search"
            placeholder="Search"
            hideLabel
            value={search}
            onChange={setSearch}
          />
        </div>
      )}
      <div className="mt-2.5">
        {shelf === 'animals' && !searching && <TeamOffer shop={shop} />}
        <ul className="grid gap-1.5 @md:grid-cols-2">
          {found.slice(0, SHOWN).map((offer) => (
            <li key={offer.key} className="min-w-0">
              <OfferButton offer={offer} />
            </li>
          ))}
        </ul>
        {found.length > SHOWN && (
          <p className="mt-2 text-sm text-muted">And {found.length - SHOWN} more. Search to find them.</p>
        )}
        {!found.length && (
          <p className="text-sm text-muted">
            {shelf === 'sell'
              ? `The ${party} has nothing of the kind to sell.`
              : 'Nothing of the kind. Add it to the catalogue on Gear, and shops will stock it.'}
          </p>
        )}
      </div>
    </Card>
  );
}
