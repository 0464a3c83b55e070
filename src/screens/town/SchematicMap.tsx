import { House, MapPin, Package, Plus, Users } from 'lucide-react';
import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import type { MapPlace, MapRoute, MapView } from '../../views/town/map';

type Square = MapView['party'];

const DASHES: Record<MapRoute['terrain'], string | undefined> = {
  road: undefined,
  tundra: '7 7',
  mountain: '0.1 7',
};

/** The least room that keeps names apart. A map that needs more scrolls. */
const SQUARE_PX = { x: 66, y: 74 };

interface Frame {
  size: CSSProperties;
  at: (square: Square) => { x: string; y: string };
}

function frameAround(squares: Square[]): Frame {
  const span = (axis: keyof Square): { first: number; count: number } => {
    const values = squares.map((square) => square[axis]);
    return { first: Math.min(...values), count: Math.max(...values) - Math.min(...values) + 1 };
  };
  const [across, down] = [span('x'), span('y')];
  return {
    size: { minWidth: across.count * SQUARE_PX.x, minHeight: down.count * SQUARE_PX.y },
    at: ({ x, y }) => ({
      x: `${((x - across.first + 0.5) / across.count) * 100}%`,
      y: `${((y - down.first + 0.4) / down.count) * 100}%`,
    }),
  };
}

function ends({ at }: Frame, from: Square, to: Square): Record<'x1' | 'y1' | 'x2' | 'y2', string> {
  return { x1: at(from).x, y1: at(from).y, x2: at(to).x, y2: at(to).y };
}

function spot({ at }: Frame, square: Square): CSSProperties {
  return { left: at(square).x, top: at(square).y };
}

/** Whether the party is drawn just under a place, where its name would go. */
function coversName(party: Square, { x, y }: Square): boolean {
  return Math.abs(party.x - x) < 0.5 && party.y > y && party.y < y + 0.7;
}

function Lines({ map, frame }: { map: MapView; frame: Frame }): ReactElement {
  return (
    <svg aria-hidden className="absolute inset-0 size-full" strokeLinecap="round">
      {map.course.slice(1).map((to, i) => (
        <line
          key={i}
          {...ends(frame, map.course[i] ?? to, to)}
          className="stroke-accent/35"
          strokeWidth={11}
        />
      ))}
      {map.routes.map(({ id, ends: [from, to], terrain }) => (
        <line
          key={id}
          {...ends(frame, from, to)}
          className="stroke-muted/70"
          strokeWidth={terrain === 'mountain' ? 3.5 : 2}
          strokeDasharray={DASHES[terrain]}
        />
      ))}
      {map.routes.map(({ id, ends: [from, to], miles }) => (
        <text
          key={id}
          {...frame.at({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 })}
          textAnchor="middle"
          dominantBaseline="central"
          paintOrder="stroke"
          strokeWidth={7}
          strokeLinejoin="round"
          className="fill-muted stroke-card text-[11px] @max-md:hidden"
        >
          {miles}
        </text>
      ))}
    </svg>
  );
}

function PlaceButton({
  place,
  chosen,
  nameAbove,
  style,
  onClick,
}: {
  nameAbove: boolean;
  place: MapPlace;
  chosen: boolean;
  style: CSSProperties;
  onClick: () => void;
}): ReactElement {
  const Icon = place.here ? Users : place.town ? House : MapPin;
  const notes = [place.here ? 'The party is here' : place.way, place.awaited && 'Something waits there'];
  return (
    <button
      type="button"
      aria-label={place.name}
      aria-description={notes.filter(Boolean).join('. ')}
      aria-pressed={chosen}
      style={style}
      className={`absolute flex w-16 -translate-x-1/2 items-center gap-1 rounded-xl py-1 @xl:w-max @xl:max-w-24 @xl:min-w-16 ${nameAbove ? 'translate-y-[calc(1.25rem-100%)] flex-col-reverse' : '-translate-y-5 flex-col'}`}
      onClick={onClick}
    >
      <span
        className={`relative grid size-8 place-items-center rounded-full ${place.here ? 'bg-accent text-on-accent' : 'bg-raised'} ${chosen ? 'ring-2 ring-accent ring-offset-2 ring-offset-card' : ''}`}
      >
        <Icon size={16} />
        {place.awaited && (
          <Package size={18} className="absolute -top-1.5 -right-2.5 rounded-full bg-card p-0.5 text-ember" />
        )}
      </span>
      <span
        className={`-mx-0.5 line-clamp-2 rounded bg-card text-[11px] leading-tight @xl:px-1 @xl:text-[13px] ${chosen ? 'font-semibold' : ''}`}
      >
        {place.name}
      </span>
    </button>
  );
}

interface Props {
  map: MapView;
  chosen: MapPlace;
  onChoose: (id: string) => void;
  /** The squares on offer while a place is being moved. */
  free: Square[];
  onMove: (square: Square) => void;
}

export function SchematicMap({ map, chosen, onChoose, free, onMove }: Props): ReactElement {
  const frame = frameAround([...map.places.map((place) => place.square), ...free]);
  const pane = useRef<HTMLDivElement>(null);
  const moving = free.length > 0;
  useEffect(() => {
    const box = pane.current;
    const button = box?.querySelector<HTMLElement>('[aria-pressed=true]');
    if (!box || !button) return;
    // Not scrollIntoView, which would move the page as well.
    box.scrollTo(button.offsetLeft - box.clientWidth / 2, button.offsetTop - box.clientHeight / 2);
    if (moving) box.scrollIntoView({ block: 'nearest' });
  }, [chosen.id, moving]);

  return (
    <div ref={pane} role="group" aria-label="Places" className="grid max-h-[70dvh] overflow-auto @xl:h-130">
      <div className="relative" style={frame.size}>
        <Lines map={map} frame={frame} />
        {map.places.map((place) => (
          <PlaceButton
            key={place.id}
            place={place}
            chosen={place.id === chosen.id}
            nameAbove={coversName(map.party, place.square)}
            style={spot(frame, place.square)}
            onClick={() => onChoose(place.id)}
          />
        ))}
        {free.map((square) => (
          <button
            key={`${square.x} ${square.y}`}
            type="button"
            aria-label={`Move it ${offset(square.x - chosen.square.x, 'east', 'west')} and ${offset(square.y - chosen.square.y, 'south', 'north')}`}
            style={spot(frame, square)}
            className="absolute grid size-11 -translate-1/2 place-items-center rounded-full border border-dashed border-accent/60 text-accent"
            onClick={() => onMove(square)}
          >
            <Plus size={14} />
          </button>
        ))}
        {!map.places.some((place) => place.here) && (
          <span
            role="img"
            aria-label={`The party: ${map.where}`}
            style={spot(frame, map.party)}
            className="pointer-events-none absolute grid size-7 -translate-1/2 place-items-center rounded-full bg-accent text-on-accent ring-2 ring-card"
          >
            <Users size={15} />
          </span>
        )}
      </div>
    </div>
  );
}

function offset(squares: number, forward: string, back: string): string {
  return `${Math.abs(squares)} ${squares < 0 ? back : forward}`;
}

export function MapKey(): ReactElement {
  return (
    <ul
      aria-label="Key"
      className="mt-1 flex flex-wrap gap-x-4 text-[13px] text-muted *:flex *:items-center *:gap-1.5"
    >
      {Object.entries(DASHES).map(([terrain, dashes]) => (
        <li key={terrain} className="capitalize">
          <svg aria-hidden width={26} height={6} strokeLinecap="round" className="stroke-muted">
            <line
              x1={2}
              y1={3}
              x2={24}
              y2={3}
              strokeWidth={terrain === 'mountain' ? 3.5 : 2}
              strokeDasharray={dashes}
            />
          </svg>
          {terrain}
        </li>
      ))}
      <li>
        <Package size={14} className="text-ember" /> Something waits
      </li>
      <li className="@max-md:hidden!">Figures are miles</li>
    </ul>
  );
}
