import type { ReactElement, ReactNode } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import type { CraftsmanView, QuartermasterView, SupplierView } from '../../views/town/supply';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Stepper } from '../../ui/fields';
import { Explained, Tag } from '../shared/Why';
import { editCraftsman, editQuartermaster, editSupplier } from './openers';
import { Row } from './parts';

const requisition = dialog(() => import('./RequisitionDialog'));
const placeOrder = dialog(() => import('./OrderDialog'));
const ruleOnOrder = dialog(() => import('./OrderRulingDialog'));

const BUTTONS = 'mt-2.5 flex flex-wrap gap-1.5';

export function QuartermasterCard({
  quartermaster,
  here,
}: {
  quartermaster: QuartermasterView;
  here: boolean;
}): ReactElement {
  const { place, name, dc, standings, stockText, loans } = quartermaster;
  return (
    <Card title={name} aside={<Explained why={dc.why}>{dc.text}</Explained>}>
      <p className="mt-1 line-clamp-4 text-sm text-muted">
        {stockText ? `The quartermaster can lend ${stockText}.` : 'The quartermaster has nothing to lend.'}
      </p>
      <div className="mt-2 grid gap-1 text-sm @md:grid-cols-3">
        {standings.map(({ towards, label, value, text }) => (
          <div key={towards} className="flex items-center justify-between gap-1 @md:flex-col @md:items-start">
            {label}
            <Stepper
              label={`Standing with ${label.toLowerCase()}`}
              min={-2}
              max={2}
              value={value}
              text={text}
              onChange={(standing) => run({ type: 'setStanding', place, towards, standing })}
            />
          </div>
        ))}
      </div>
      <ul aria-label="On loan" className="mt-2.5 empty:hidden">
        {loans.map(({ id, text, note, canReturn }) => (
          <Row key={id} title={text} note={note}>
            <Button
              label={`Write off ${text}`}
              text="Write off"
              look="quiet"
              onClick={() => void run({ type: 'writeOffLoan', loan: id })}
            />
            {here && canReturn && (
              <Button
                label={`Return ${text}`}
                text="Return"
                onClick={() => void run({ type: 'returnLoan', loan: id })}
              />
            )}
          </Row>
        ))}
      </ul>
      <div className={BUTTONS}>
        {here && stockText && <Button label="Ask for a loan" {...requisition.onTap({ quartermaster })} />}
        <Button label={`Edit ${name}`} text="Edit" {...editQuartermaster.onTap({ place, quartermaster })} />
      </div>
    </Card>
  );
}

function MakerCard({
  maker,
  here,
  onEdit,
  children,
}: {
  maker: SupplierView | CraftsmanView;
  here: boolean;
  onEdit: () => void;
  children?: ReactNode;
}): ReactElement {
  const { id, name, status, note, orders } = maker;
  const crafted = 'hired' in maker;
  return (
    <Card title={name} aside={<Tag {...status} />}>
      <p className="mt-1 text-sm text-muted">
        {crafted ? 'Craftsman' : 'Visiting supplier'}. {note}.
      </p>
      <ul aria-label="Orders" className="mt-2.5 empty:hidden">
        {orders.map((order) => (
          <Row key={order.id} title={order.text} note={order.note} under={<Tag {...order.status} />}>
            <Button
              label={`Change the order of ${order.text}`}
              text="Change"
              look="quiet"
              {...ruleOnOrder.onTap({ order })}
            />
            {here && order.ready && (
              <Button
                label={`Collect ${order.text}`}
                text="Collect"
                look="primary"
                onClick={() => void run({ type: 'collectOrder', order: order.id })}
              />
            )}
          </Row>
        ))}
      </ul>
      <div className={BUTTONS}>
        {here && (
          <Button
            label={`Order from ${name}`}
            text="Order"
            {...placeOrder.onTap({ from: id, name, crafted })}
          />
        )}
        {children}
        <Button label={`Edit ${name}`} text="Edit" onClick={onEdit} />
      </div>
    </Card>
  );
}

export function SupplierCard({ supplier, here }: { supplier: SupplierView; here: boolean }): ReactElement {
  return (
    <MakerCard
      maker={supplier}
      here={here}
      onEdit={() => editSupplier({ place: supplier.place, supplier })}
    />
  );
}

export function CraftsmanCard({
  craftsman,
  here,
}: {
  craftsman: CraftsmanView;
  here: boolean;
}): ReactElement {
  const { id, place, name, wageCp, hired } = craftsman;
  const verb = hired ? 'Dismiss' : 'Hire';
  return (
    <MakerCard maker={craftsman} here={here} onEdit={() => editCraftsman({ place, craftsman })}>
      <Button
        label={`${verb} ${name}`}
        text={verb}
        onClick={() => void run({ type: 'saveCraftsman', id, place, name, wageCp, hired: !hired })}
      />
    </MakerCard>
  );
}
