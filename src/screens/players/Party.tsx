import type { ReactElement } from 'react';
import type { Label, Meter, PlayersMember, PlayersView } from '../../views/players/view';
import { Chip, Level, Panel, PANEL } from './parts';

const INKS = { good: 'text-muted', plain: 'text-muted', warn: 'text-warn', bad: 'text-bad' };

function isWorrying({ tone }: Label): boolean {
  return tone === 'warn' || tone === 'bad';
}

function troublesOf({ exhaustion, exhaustionTone, labels }: PlayersMember): Label[] {
  const tired: Label = { text: `Exhaustion ${exhaustion}`, tone: exhaustionTone };
  return [...(exhaustion ? [tired] : []), ...labels.filter(isWorrying)];
}

/** 2 for the gravest, and 0 for someone who is well. */
function gravityOf(member: PlayersMember): number {
  const worries = [member.hp, ...troublesOf(member)].filter(isWorrying);
  return worries.some(({ tone }) => tone === 'bad') ? 2 : Math.min(1, worries.length);
}

const EDGES = ['', 'border-warn-fill', 'border-bad-fill'];

function Member({ member }: { member: PlayersMember }): ReactElement {
  const { name, role, hp, labels } = member;
  const gravity = gravityOf(member);
  const notes = [role, ...labels.filter((label) => !isWorrying(label)).map(({ text }) => text)];
  return (
    <li
      aria-label={name}
      className={`min-w-0 ${gravity ? `${PANEL} border-l-[0.2em] ${EDGES[gravity]}` : 'pr-[0.7em] pl-[0.9em]'}`}
    >
      <p className="flex flex-wrap items-baseline gap-x-[0.5em]">
        <span className={`max-w-1/2 shrink-0 truncate font-semibold ${gravity ? 'text-[1.15em]' : ''}`}>
          {name}
        </span>
        <span className="line-clamp-4 grow basis-[4em] text-[0.75em] text-muted">
          {notes.filter(Boolean).join(' · ')}
        </span>
        <span
          className={`ml-auto shrink-0 tabular-nums ${INKS[hp.tone]} ${isWorrying(hp) ? 'font-semibold' : 'text-[0.85em]'}`}
        >
          {hp.inWords ? hp.text : `${hp.text} HP`}
        </span>
      </p>
      <p className="mt-[0.2em] flex flex-wrap gap-[0.25em] empty:hidden">
        {troublesOf(member).map((label, i) => (
          <Chip key={i} {...label} />
        ))}
      </p>
    </li>
  );
}

/** Whoever is in trouble comes first, on a card. The rest get a quiet line. */
export function Members({ members }: { members: readonly PlayersMember[] }): ReactElement {
  return (
    <ul
      aria-label="The party"
      className="grid grid-cols-[repeat(auto-fit,minmax(min(14em,100%),1fr))] items-center gap-[0.3em] empty:hidden"
    >
      {members
        .toSorted((a, b) => gravityOf(b) - gravityOf(a))
        .map((member, index) => (
          <Member key={index} member={member} />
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
    <div className="text-[0.85em]">
      <p className="flex flex-wrap items-baseline gap-x-[0.6em]">
        <span className="max-w-full truncate">{name}</span>
        {note && <span className={`text-[0.88em] ${troubled ? 'text-warn' : 'text-muted'}`}>{note}</span>}
        <span className={`ml-auto tabular-nums ${INKS[meter.tone]}`}>{meter.text}</span>
      </p>
      {typeof mark === 'number' && (
        <p className="mt-[0.15em] flex">
          <Level meter={isWorrying(meter) ? meter : { ...meter, tone: 'plain' }} mark={mark} />
        </p>
      )}
    </div>
  );
}

export function Supplies({ view: { teams, teamsStatus, stores } }: { view: PlayersView }): ReactElement {
  return (
    <>
      {stores.length > 0 && (
        <Panel title="Stores">
          {stores.map(({ name, held, needed, short }) => (
            <Row key={name} name={name} note={short} troubled meter={held} mark={needed} />
          ))}
        </Panel>
      )}
      {teams.length > 0 && (
        <Panel title="Teams" aside={teamsStatus && <Chip {...teamsStatus} />}>
          {teams.map(({ name, note, load }, index) => (
            <Row key={index} name={name} note={note.text} troubled={note.tone !== 'plain'} meter={load} />
          ))}
        </Panel>
      )}
    </>
  );
}
