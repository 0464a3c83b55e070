import { Minus, Plus, Trash2, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { BasketView, LineView, ShopView } from '../../views/town/shop';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { changeLine, dropLine, fillBasket, useBasket, type Line } from './basket';
import { Bill, PayerField } from './parts';
import { CheckField, SelectField } from '../../ui/fields/plain';
import { NumberField, unlessEmpty } from '../../ui/fields/NumberField';
import { usePartyWord } from '../shared/use-party-word';

type Holders = ShopView['holders'];

const COLUMNS = 'grid grid-cols-[9.25rem_4.5rem_1fr] gap-1.5';

function BasketLine({ line, view, holders }: { line: Line; view: LineView; holders: Holders }): ReactElement {
  const { offer, count, priceGp, holder } = line;
  const { name, most } = view;
  const last = !(count > 1);
  return (
    <li className="border-t py-2">
      <p className="mb-1 flex justify-between gap-3 text-sm">
        <span className="truncate font-medium">{name}</span>
        <span className="shrink-0 tabular-nums">{view.total}</span>
      </p>
      <div className={COLUMNS}>
        <div className="flex gap-0.5 [&_input]:px-1 [&_input]:text-center">
          <Button
            label={last ? `Take out ${name}` : `${name}: less`}
            text=""
            icon={last ? Trash2 : Minus}
            data-repeats={last ? undefined : ''}
            onClick={() => (last ? dropLine(offer) : changeLine(offer, { count: Math.ceil(count - 1) }))}
          />
          <NumberField
            label={`${name}: how many`}
            hideLabel
            value={count}
            onChange={(typed) => changeLine(offer, { count: typed })}
          />
          <Button
            label={`${name}: more`}
            text=""
            icon={Plus}
            disabled={count >= (most ?? Infinity)}
            data-repeats
            onClick={() => changeLine(offer, { count: Math.min((count || 0) + 1, most ?? Infinity) })}
          />
        </div>
        <NumberField
          label={`${name}: price each, gp`}
          hideLabel
          kind="decimal"
          className="[&_input]:px-2"
          placeholder={view.priceGp}
          value={priceGp ?? NaN}
          onChange={(gp) => changeLine(offer, { priceGp: unlessEmpty(gp) })}
        />
        {view.isCargo && (
          <SelectField
            label={`${name}: carried by`}
            hideLabel
            className="[&_select]:pl-2"
            choices={
              holders.some(({ value }) => value === (holder ?? null))
                ? holders
                : [{ value: holder ?? null, label: 'Choose' }, ...holders]
            }
            value={holder ?? null}
            onChange={(chosen) => changeLine(offer, { holder: chosen })}
          />
        )}
      </div>
      {view.fault && (
        <p role="alert" className="mt-1 line-clamp-3 text-small text-bad">
          {view.fault}
        </p>
      )}
    </li>
  );
}

function Carriers({ carrying }: Pick<BasketView, 'carrying'>): ReactElement | false {
  return (
    carrying.length > 0 && (
      <ul aria-label="Who carries it" className="text-small tabular-nums">
        {carrying.map(({ id, name, change, load, over }) => (
          <li key={id} className="flex items-center gap-2">
            <span className="max-w-2/5 min-w-12 truncate">{name}</span>{' '}
            <span className="shrink-0 text-muted">{change}</span>{' '}
            <span
              className={`ml-auto flex items-center gap-1 text-right ${over ? 'text-warn' : 'text-muted'}`}
            >
              {over && <TriangleAlert size={14} className="shrink-0" />}
              {load}
            </span>
          </li>
        ))}
      </ul>
    )
  );
}

export function BasketCard({
  basket,
  payer,
  holders,
}: {
  basket: BasketView | undefined;
  payer: string;
  holders: Holders;
}): ReactElement {
  const party = usePartyWord();
  const { lines, seat } = useBasket();
  if (!lines.length || !basket) {
    return (
      <Card title="Basket">
        <p className="mt-1.5 text-sm text-muted">
          Tap something to put it in, or let Restock work out what the {party} and its animals lack.
        </p>
      </Card>
    );
  }
  return (
    <Card
      title="Basket"
      aside={
        <Button
          label="Empty the basket"
          text="Empty"
          look="quiet"
          className="-my-2.5"
          onClick={() => fillBasket([])}
        />
      }
    >
      <div aria-hidden className={`${COLUMNS} mt-2 pb-1 text-small text-muted`}>
        <span>How many</span>
        <span>gp each</span>
        <span>Carried by</span>
      </div>
      <ul>
        {lines.map((line) => {
          const view = basket.lines[line.offer];
          return view && <BasketLine key={line.offer} line={line} view={view} holders={holders} />;
        })}
      </ul>
      <div className="space-y-2 border-t pt-2.5">
        <p className="flex items-baseline gap-2 font-semibold">
          {basket.totalLabel} <span className="text-sm font-normal text-muted">{basket.weight} of goods</span>{' '}
          <span className="ml-auto text-lg tabular-nums">{basket.total}</span>
        </p>
        {basket.canSeat && (
          <CheckField
            label="Seat everyone and balance the loads"
            className="text-sm"
            value={seat}
            onChange={(on) => useBasket.setState({ seat: on })}
          />
        )}
        <Carriers carrying={basket.carrying} />
        <PayerField value={payer} onChange={(chosen) => useBasket.setState({ payer: chosen })} />
        <Bill {...basket} />
        {basket.fault && <p className="line-clamp-4 text-sm text-bad">{basket.fault}</p>}
      </div>
    </Card>
  );
}
