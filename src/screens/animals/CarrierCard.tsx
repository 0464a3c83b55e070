import { Link } from '@tanstack/react-router';
import { Pencil, Plus } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import type { CarrierView } from '../../views/animals';
import type { Option } from '../../views/parts';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Bar } from '../../ui/Gauges';
import { addItem, handleItem } from '../gear/openers';
import { Explained, Tags } from '../shared/Why';
import { Gangline } from './Gangline';
import { BREED_ICONS } from './icons';
import { chooseSeat, showAnimal } from './openers';

const editVehicle = dialog(() => import('./VehicleDialog'));

const CHIP = 'flex min-h-11 max-w-full items-center gap-1.5 rounded-xl bg-page px-2.5 text-small';

export const CarrierCard = memo(function CarrierCard({
  carrier,
  destinations,
}: {
  carrier: CarrierView;
  destinations: Option[];
}): ReactElement {
  const { id, name, kind, summary, team, seats, gauges, badges, cargo, moreCargo, secondBench } = carrier;
  const Mount = kind in BREED_ICONS ? BREED_ICONS[kind as keyof typeof BREED_ICONS] : null;
  const opens = Mount
    ? showAnimal.onTap({ id })
    : editVehicle.onTap({ id, name, secondBench: kind === 'troika' ? secondBench : null });
  return (
    <Card
      title={name}
      aside={
        <>
          {summary}
          <Button
            label={`${name}’s card`}
            text=""
            icon={Mount ?? Pencil}
            look="quiet"
            className="-my-2.5 -mr-3"
            {...opens}
          />
        </>
      }
    >
      {!Mount && <Gangline team={team} />}
      <div className="mt-2 flex flex-wrap gap-1.5">
        {seats.map(({ role, driving, member }, index) => (
          <Button
            key={index}
            label={`${name}’s ${role.toLowerCase()}: ${member?.name ?? 'nobody'}`}
            text={member?.name ?? 'Nobody'}
            hint={role}
            className={`max-w-full flex-1 basis-28 justify-start! text-sm ${member ? '' : 'bg-transparent! text-muted inset-ring inset-ring-line'}`}
            {...chooseSeat.onTap({
              member: member?.id ?? null,
              seat: { on: id, driving },
              drivesHorses: driving && !Mount && kind !== 'dogsled',
            })}
          />
        ))}
      </div>
      <div className="mt-1 grid auto-cols-fr grid-flow-col items-end gap-3">
        {gauges.map(({ name: label, text, share, tone, why }) => (
          <Explained key={label} why={why} className="min-w-0 py-1.5 text-small leading-tight">
            <span className="block truncate text-muted">{label}</span>{' '}
            <span className="line-clamp-2 tabular-nums">{text}</span>
            <Bar share={share} tone={tone} className="mt-1" />
          </Explained>
        ))}
      </div>
      <Tags badges={badges} className="mt-1.5" />
      <div role="group" aria-label={`${name}’s cargo`} className="mt-2.5 flex flex-wrap gap-1.5">
        {cargo.map((item) => (
          <button key={item.id} type="button" className={CHIP} {...handleItem.onTap({ item, destinations })}>
            <span className="truncate">{item.title}</span>{' '}
            <span className="shrink-0 text-muted">
              {item.countText && `${item.countText}, `}
              {item.weight}
            </span>
          </button>
        ))}
        {moreCargo > 0 && (
          <Link to="/gear" className={`${CHIP} text-accent`}>
            {moreCargo} more
          </Link>
        )}
        <Button
          label={`Add cargo to ${name}`}
          text={cargo.length ? '' : 'Cargo'}
          icon={Plus}
          look="quiet"
          className="text-sm"
          {...addItem.onTap({ holder: id, destinations })}
        />
      </div>
    </Card>
  );
});
