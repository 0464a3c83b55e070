import {
  BrickWall,
  House,
  Mountain,
  Snowflake,
  Sparkles,
  Tent,
  Trees,
  Wind,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import type { CampView } from '../../views/camp';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/Select';
import { usePartyWord } from '../shared/use-party-word';

const describeCountry = dialog(() => import('./CountryDialog'));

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
  view: { title, inTown, site, sites, shelters, country },
}: {
  view: CampView;
}): ReactElement {
  const party = usePartyWord();
  return (
    <section
      aria-label="The camp"
      className="flex flex-wrap items-center gap-2 rounded-2xl bg-card py-1.5 pr-1.5 pl-3.5"
    >
      <div className="min-w-48 flex-1 max-sm:basis-full">
        <h2 className="truncate font-semibold">{title}</h2>
        {inTown ? (
          <p className="text-small text-muted">
            No camp is needed: the town keeps off the cold and feeds the {party}.
          </p>
        ) : (
          <ul aria-label="Shelters" className="flex flex-wrap gap-x-3 text-small">
            {shelters.map(({ kind, text }) => {
              const Icon = ICONS[kind];
              return (
                <li
                  key={kind}
                  className={`flex items-center gap-1 ${kind === 'open' ? 'text-warn' : 'text-muted'}`}
                >
                  <Icon size={14} className={kind === 'open' ? '' : 'text-accent'} />
                  {text}
                </li>
              );
            })}
            {country.haven && country.countsRests && <li className="text-good">A haven</li>}
          </ul>
        )}
      </div>
      {sites.length > 0 && (
        <Select
          aria-label="Camp site"
          look="min-h-11 w-full rounded-xl bg-page pl-3 text-sm"
          value={site}
          choices={sites}
          onChange={(chosen) => void run({ type: 'setSite', site: chosen })}
        />
      )}
      <Button label="Wood and forage" icon={Trees} className="text-sm" {...describeCountry.onTap(country)} />
    </section>
  );
}
