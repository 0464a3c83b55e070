import {
  BrickWall,
  House,
  Mountain,
  Shovel,
  Snowflake,
  Sparkles,
  Tent,
  Wind,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { run } from '../../app/engine';
import type { CampView } from '../../engine/views/camp';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { Select } from '../../ui/Select';

const ICONS: Record<CampView['shelters'][number]['kind'], LucideIcon> = {
  open: Wind,
  windbreak: BrickWall,
  'canvas-tent': Tent,
  'fur-tent': Tent,
  'snow-cave': Snowflake,
  'shallow-cave': Mountain,
  'deep-cave': Mountain,
  building: House,
  town: House,
  magic: Sparkles,
};

export function ShelterCard({
  view: { title, inTown, site, sites, shelters },
}: {
  view: CampView;
}): ReactElement {
  if (inTown) {
    return (
      <Card title={title}>
        <p className="mt-1 text-sm text-muted">
          There is no camp to make. The town keeps off the cold, dries wet clothing and feeds the party.
        </p>
      </Card>
    );
  }
  return (
    <Card title={title}>
      <div className="mt-1.5 flex flex-wrap gap-2">
        <ul aria-label="Shelters" className="contents">
          {shelters.map(({ kind, name, room, sleepers }) => {
            const Icon = ICONS[kind];
            return (
              <li
                key={kind}
                className={`flex min-h-11 min-w-0 flex-auto items-center gap-2 rounded-xl px-3 ${kind === 'open' ? 'bg-warn/14 text-warn' : 'bg-accent/10 text-accent'}`}
              >
                <Icon size={22} strokeWidth={1.75} className="shrink-0" />
                <p className="text-sm leading-tight font-semibold whitespace-nowrap text-ink">
                  {name}
                  <span className="block text-xs font-normal text-muted">
                    {room ? `${room} places` : `${sleepers.length} here`}
                  </span>
                </p>
              </li>
            );
          })}
        </ul>
        <Select
          aria-label="Camp site"
          look="min-h-11 w-full rounded-xl bg-page pl-3 text-sm"
          className="flex-auto"
          value={site}
          choices={sites}
          onChange={(chosen) => void run({ type: 'setSite', site: chosen })}
        />
      </div>
    </Card>
  );
}
