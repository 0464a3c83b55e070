import { Check, Eye, EyeOff, Shovel, Split, UserRound, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { run } from '../../../app/engine';
import { useQuery } from '../../../app/use-query';
import type { RescueView, SectorView } from '../../../views/hazards/rescue';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/Card';
import { Bar } from '../../../ui/Gauges';
import { Explained, Tag } from '../../shared/Why';

const HEAPED_SNOW =
  'bg-raised bg-[radial-gradient(circle_at_25%_120%,#ffffff26_35%,transparent_36%),radial-gradient(circle_at_85%_130%,#ffffff1f_45%,transparent_46%)]';

/** Mounted only while the DM looks, so that the page is not told otherwise. */
function Hidden({ sector }: { sector: number }): ReactElement[] | undefined {
  return useQuery('whereBuried')
    ?.filter((victim) => victim.sector === sector)
    .map(({ name }, index) => (
      <span
        key={index}
        className="flex max-w-full items-center gap-1 rounded-md bg-card px-1.5 font-semibold text-bad"
      >
        <UserRound size={14} className="shrink-0" />
        <span className="truncate">{name}</span>
      </span>
    ));
}

interface SectorProps extends SectorView {
  index: number;
  looking: boolean;
  onSend: () => void;
}

function Sector({
  index,
  searched,
  fruitful,
  news,
  crew,
  share,
  looking,
  onSend,
}: SectorProps): ReactElement {
  const Icon = searched ? (fruitful ? Check : X) : crew ? Shovel : null;
  const look = searched ? `border border-dashed ${fruitful ? 'text-good' : 'text-muted'}` : HEAPED_SNOW;
  return (
    <button
      type="button"
      aria-label={`Sector ${index + 1}`}
      aria-description={[crew, news].filter(Boolean).join(': ') || 'Not searched'}
      disabled={searched}
      className={`flex min-h-28 min-w-0 flex-col items-start gap-0.5 rounded-xl p-2 text-left text-small disabled:cursor-default @xl:min-h-32 ${look} ${crew ? 'inset-ring-2 inset-ring-accent' : ''}`}
      onClick={onSend}
    >
      <span className="flex w-full items-center justify-between text-lg font-semibold">
        {index + 1}
        {Icon && <Icon size={18} />}
      </span>
      {looking && <Hidden sector={index} />}
      <span className="mt-auto line-clamp-3 leading-tight">{crew}</span>
      <span className="line-clamp-2 font-semibold">{news}</span>
      {!searched && share > 0 && <Bar share={share} tone="plain" className="w-full bg-page!" />}
    </button>
  );
}

export function Debris({
  rescue: { sectors, rescuers, odds, warning },
}: {
  rescue: RescueView;
}): ReactElement {
  const [looking, setLooking] = useState(false);
  const [picked, setPicked] = useState<string[]>([]);
  const chosen = rescuers.filter(({ id }) => picked.includes(id));
  function send(sector: number): void {
    setPicked([]);
    if (rescuers.length)
      void run({
        type: 'sendRescuers',
        members: (chosen.length ? chosen : rescuers).map(({ id }) => id),
        sector,
      });
  }
  return (
    <Card
      title="The debris"
      aside={
        <>
          {odds && (
            <Explained why={odds.why}>
              Next sector: <b className="text-lg text-ink">{odds.text}</b>, {odds.percent}
            </Explained>
          )}
          <Button
            label={looking ? 'Hide the victims' : 'Look under the snow'}
            text={looking ? 'Hide' : 'Look'}
            icon={looking ? EyeOff : Eye}
            look="quiet"
            className="-my-2"
            onClick={() => setLooking(!looking)}
          />
        </>
      }
    >
      <div
        className="my-2 grid gap-1.5"
        style={{
          gridTemplateColumns: `repeat(${Math.min(4, Math.ceil(sectors.length / 2))}, minmax(0, 1fr))`,
        }}
      >
        {sectors.map((sector, index) => (
          <Sector key={index} {...sector} index={index} looking={looking} onSend={() => send(index)} />
        ))}
      </div>
      <div role="group" aria-label="Rescuers" className="flex flex-wrap items-center gap-1.5">
        {rescuers.map(({ id, name, sector }) => (
          <Button
            key={id}
            label={name}
            hint={sector === null ? null : `Sector ${sector + 1}`}
            aria-pressed={picked.includes(id)}
            className="max-w-36 aria-pressed:bg-accent/15 aria-pressed:inset-ring-2 aria-pressed:inset-ring-accent"
            onClick={() =>
              setPicked(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id])
            }
          />
        ))}
        {rescuers.length > 1 && (
          <Button
            label="Split up"
            icon={Split}
            look="quiet"
            onClick={() => void run({ type: 'splitRescuers' })}
          />
        )}
        <p className="min-w-44 flex-1 text-small text-muted">
          {!rescuers.length
            ? 'Nobody is free to dig.'
            : chosen.length
              ? 'Now tap their sector.'
              : 'Tap a sector to send everyone, or pick who goes first.'}
        </p>
        {warning && <Tag text={warning} tone="bad" icon="warning" />}
      </div>
    </Card>
  );
}
