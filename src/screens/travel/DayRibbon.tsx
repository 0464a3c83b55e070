import type { CSSProperties, ReactElement } from 'react';
import { EncounterRow } from '../encounters/EncounterRow';
import { WEATHER_ICONS } from '../shared/weather-icons';
import type { Band, Ribbon } from '../../views/ribbon';

const LOOKS: Record<Ribbon['weather' | 'doings'][number]['kind'], string> = {
  calm: 'bg-raised/70 text-muted',
  blowing: 'bg-ice-fill/16',
  howling: 'bg-ice-fill/32',
  'ice-storm': 'bg-ice text-on-accent',
  blizzard: 'bg-ink/85 text-page',
  travel: 'bg-ice-fill/30',
  passage: 'bg-accent/20',
  halt: 'bg-raised text-muted',
  'dogs-rest': 'bg-raised text-muted',
  jobs: 'bg-warn-fill/28',
  camp: 'bg-warn-fill/16 text-ember',
  'short-rest': 'bg-violet/20',
  'long-rest': 'bg-violet/20',
  fight: 'bg-bad/25',
};

/** For a band too narrow for its name. */
const SHORT: Partial<Record<keyof typeof LOOKS, string>> = {
  blowing: 'Blowing',
  howling: 'Howling',
  'ice-storm': 'Ice',
  'dogs-rest': 'Dogs',
  'short-rest': 'Rest',
  'long-rest': 'Sleep',
};

function place({ from, to }: Band<string>): CSSProperties {
  return { left: `${from * 100}%`, width: `max(2px, ${(to - from) * 100}% - 2px)` };
}

/** A band that the line for now runs through has its name on the wider side of it. */
function clearOf(now: number, { from, to }: Band<string>): CSSProperties | undefined {
  const share = (now - from) / (to - from);
  if (share <= 0 || share >= 1) return undefined;
  return share < 0.5 ? { marginLeft: `${share * 100}%` } : { width: `${share * 100}%` };
}

/** A narrow band's short name, or the weather's icon where even that would be cut. */
function Brief({ kind, label }: Band<keyof typeof LOOKS>): ReactElement {
  const Icon = kind in WEATHER_ICONS && WEATHER_ICONS[kind as keyof typeof WEATHER_ICONS];
  return (
    <span aria-hidden className="hidden h-full items-center justify-center @[1.1rem]:@max-[6rem]:flex">
      {Icon && <Icon size={14} className="@[3.6rem]:hidden" />}
      <span className={`hidden flex-1 truncate px-1 ${Icon ? '@[3.6rem]:block' : '@[2.6rem]:block'}`}>
        {SHORT[kind] ?? label}
      </span>
    </span>
  );
}

function Row({
  label,
  bands,
  now,
}: {
  label: string;
  bands: Ribbon['weather' | 'doings'];
  now: number;
}): ReactElement {
  return (
    <ul aria-label={label} className="relative h-5.5">
      {bands.map((band) => (
        <li
          key={band.from}
          title={`${band.label}, ${band.times}`}
          style={place(band)}
          className={`absolute h-full overflow-hidden rounded-md text-xs leading-5.5 whitespace-nowrap ${LOOKS[band.kind]}`}
        >
          <span style={clearOf(now, band)} className="@container block h-full">
            <span className="block truncate px-1.5 @max-[6rem]:sr-only">{band.label}</span>
            <Brief {...band} />
          </span>
          <span className="sr-only">, {band.times}</span>
        </li>
      ))}
    </ul>
  );
}

export function DayRibbon({ ribbon }: { ribbon: Ribbon }): ReactElement {
  return (
    <div className="relative mt-2.5 space-y-[3px]">
      <div aria-hidden className="relative h-2 rounded-full bg-rail">
        {ribbon.light.map((band) => (
          <span
            key={band.from}
            style={place(band)}
            className={`absolute h-full ${band.kind === 'twilight' ? 'scale-x-125 bg-[linear-gradient(90deg,transparent,#7c6bb8_25%,#eea27a,#7c6bb8_75%,transparent)]' : band.kind === 'aurora' ? 'bg-good/45' : 'bg-muted/50'}`}
          />
        ))}
      </div>
      <Row label="Today’s weather" bands={ribbon.weather} now={ribbon.now} />
      <Row label="Today’s plan" bands={ribbon.doings} now={ribbon.now} />
      <EncounterRow {...ribbon.encounters} />
      <div aria-hidden className="relative h-4 text-tiny text-muted tabular-nums">
        {[3, 6, 9, 12, 15, 18, 21].map((hour) => (
          <span
            key={hour}
            style={{ left: `${(hour / 24) * 100}%` }}
            className="absolute -translate-x-1/2 whitespace-nowrap"
          >
            {String(hour).padStart(2, '0')}:00
          </span>
        ))}
      </div>
      <span
        aria-hidden
        style={{ left: `${ribbon.now * 100}%` }}
        className="pointer-events-none absolute top-0 h-21.5 w-0.5 -translate-x-1/2 bg-ink ring-1 ring-card before:absolute before:-left-[3px] before:size-2 before:rounded-full before:bg-ink"
      />
    </div>
  );
}
