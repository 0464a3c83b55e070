import type { ReactElement } from 'react';
import type { AnimalChip } from '../../views/animals';
import { BREED_ICONS } from './icons';
import { showAnimal } from './openers';

const STATES: Record<AnimalChip['state'], string> = {
  running: 'text-accent',
  idle: 'text-accent',
  riding: 'text-warn',
  lost: 'text-muted line-through',
  dead: 'text-bad line-through',
};

export function AnimalButton({
  animal: { id, name, kind, state, ailment },
  className = '',
}: {
  animal: AnimalChip;
  className?: string;
}): ReactElement {
  const Icon = BREED_ICONS[kind];
  const note = state === 'running' || state === 'idle' ? ailment : state;
  return (
    <button
      type="button"
      aria-label={[name, state, ailment].filter(Boolean).join(', ')}
      className={`relative flex min-h-11 max-w-28 min-w-11 flex-col items-center justify-center rounded-lg px-0.5 text-xs leading-tight hover:bg-raised ${className}`}
      {...showAnimal.onTap({ id })}
    >
      <Icon size={20} strokeWidth={1.75} className={STATES[state]} />
      <span
        className={`max-w-full truncate ${state === 'lost' || state === 'dead' ? 'text-muted line-through' : ''}`}
      >
        {name}
      </span>
      {note && (
        <span className="max-w-full truncate text-tiny text-warn">{note.replace('exhaustion', 'exh.')}</span>
      )}
    </button>
  );
}

function Sled(): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="0 0 64 40"
      className="w-14 shrink-0 fill-none stroke-muted"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d="M2 36h48q11 0 12-14M8 36V5h5M8 11l14 15h33M22 26v10M42 26v10" />
      <path d="M20 22q2-8 11-8h10q8 1 9 8z" className="fill-raised" />
    </svg>
  );
}

/** The team in pairs along its line, from the sled to the leaders. Dogs out of harness stand below it. */
export function Gangline({ team }: { team: AnimalChip[] }): ReactElement {
  const running = team.filter((animal) => animal.state === 'running');
  const out = team.filter((animal) => animal.state !== 'running');
  return (
    <div className="mt-1">
      <div className="flex items-center overflow-x-auto">
        <Sled />
        {running.length ? (
          <ul
            aria-label="In harness"
            className="relative grid auto-cols-[minmax(3.1rem,4.5rem)] grid-flow-col grid-rows-2 gap-y-3 before:absolute before:top-1/2 before:right-6 before:left-0 before:h-0.5 before:-translate-y-1/2 before:bg-muted/60"
          >
            {running.map((animal, index) => (
              <li
                key={animal.id}
                className={`relative flex justify-center before:absolute before:left-1/2 before:h-1.5 before:w-0.5 before:bg-muted/60 ${index % 2 ? 'before:bottom-full' : 'before:top-full'}`}
              >
                <AnimalButton animal={animal} className="w-full" />
              </li>
            ))}
          </ul>
        ) : (
          <p className="px-3 py-4 text-sm text-muted">Nothing is in harness. Tap an animal to hitch it.</p>
        )}
      </div>
      <ul aria-label="Out of harness" className="flex flex-wrap gap-2 empty:hidden">
        {out.map((animal) => (
          <li key={animal.id}>
            <AnimalButton animal={animal} />
          </li>
        ))}
      </ul>
    </div>
  );
}
