import type { ReactElement } from 'react';
import type { Meter, PlayersMember, PlayersView } from '../../views/players/view';
import { Chip, Level, Panel, PANEL } from './parts';

export function Members({ members }: { members: readonly PlayersMember[] }): ReactElement {
  return (
    <ul
      aria-label="The party"
      className="grid flex-[2_1_22em] grid-cols-[repeat(auto-fit,minmax(min(12em,100%),1fr))] gap-[0.45em]"
    >
      {members.map(({ name, role, hp, exhaustion, labels }, index) => (
        <li key={index} aria-label={name} className={`${PANEL} flex flex-col gap-[0.25em]`}>
          <p className="flex items-baseline justify-between gap-[0.5em]">
            <span className="truncate text-[1.15em] font-semibold">{name}</span>
            <span className="max-w-[45%] shrink-0 truncate text-[0.8em] text-muted">{role}</span>
          </p>
          <p className="flex items-center gap-[0.5em] whitespace-nowrap tabular-nums">
            <Level meter={hp} />
            {hp.text} HP
          </p>
          <p className="flex flex-wrap gap-[0.25em] empty:hidden">
            {exhaustion > 0 && (
              <Chip text={`Exhaustion ${exhaustion}`} tone={exhaustion > 2 ? 'bad' : 'warn'} />
            )}
            {labels.map((label, i) => (
              <Chip key={i} {...label} />
            ))}
          </p>
        </li>
      ))}
    </ul>
  );
}

interface RowProps {
  name: string;
  note: string | null;
  troubled: boolean;
  meter: Meter;
  mark?: number | null;
}

function Row({ name, note, troubled, meter, mark }: RowProps): ReactElement {
  return (
    <div className="text-[0.9em]">
      <p className="flex justify-between gap-[0.6em]">
        <span className="truncate">{name}</span>
        <span className="shrink-0 text-muted tabular-nums">{meter.text}</span>
      </p>
      <p className="flex min-h-[0.7em] items-center gap-[0.6em]">
        <Level meter={meter} mark={mark} />
        {note && (
          <span className={`text-[0.85em] leading-none ${troubled ? 'text-warn' : 'text-muted'}`}>
            {note}
          </span>
        )}
      </p>
    </div>
  );
}

export function Supplies({ view: { teams, teamsStatus, stores } }: { view: PlayersView }): ReactElement {
  return (
    <div className="grid flex-[1_1_14em] grid-cols-[repeat(auto-fit,minmax(min(13em,100%),1fr))] gap-[0.45em] empty:hidden">
      {teams.length > 0 && (
        <Panel title="Teams" aside={teamsStatus && <Chip {...teamsStatus} />}>
          {teams.map(({ name, note, load }, index) => (
            <Row key={index} name={name} note={note.text} troubled={note.tone !== 'plain'} meter={load} />
          ))}
        </Panel>
      )}
      {stores.length > 0 && (
        <Panel title="Stores">
          {stores.map(({ name, held, needed, short }) => (
            <Row key={name} name={name} note={short} troubled meter={held} mark={needed} />
          ))}
        </Panel>
      )}
    </div>
  );
}
