import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PlayersRoll, PlayersRoute, PlayersScene } from '../../views/players/view';
import { TINTS } from '../../ui/tones';
import { Panel, Tally } from './parts';

export function Route({ route: { title, progress, arrival, legs } }: { route: PlayersRoute }): ReactElement {
  return (
    <Panel title={title} aside={<span className="text-[0.9em] tabular-nums">{progress}</span>}>
      <div aria-hidden className="flex gap-[3px] empty:hidden">
        {legs.map(({ miles, done }, index) => (
          <span
            key={index}
            style={{ flexGrow: miles * 1000 }}
            className="h-[0.3em] basis-0 rounded-full bg-raised"
          >
            <span className="block h-full rounded-[inherit] bg-accent" style={{ width: `${done * 100}%` }} />
          </span>
        ))}
      </div>
      <p className="line-clamp-2 text-[0.8em] text-muted">{arrival}</p>
    </Panel>
  );
}

export function Scene({ scene: { title, status, tallies, tiles } }: { scene: PlayersScene }): ReactElement {
  return (
    <Panel title={title} aside={<span className="font-semibold text-warn tabular-nums">{status}</span>}>
      <div className="flex flex-wrap gap-x-[2em] empty:hidden">
        {tallies.map(({ name, ...tally }) => (
          <p key={name} className="flex flex-wrap items-center gap-x-[0.6em]">
            {name}: {tally.filled} <Tally {...tally} />
          </p>
        ))}
      </div>
      <ol className="grid grid-cols-[repeat(auto-fit,minmax(7em,1fr))] gap-[0.35em] empty:hidden">
        {tiles.map(({ name, text, tone, current }, index) => (
          <li
            key={index}
            aria-current={current}
            className={`rounded-[0.5em] px-[0.5em] py-[0.25em] ${TINTS[tone]} ${current ? 'ring-[0.12em] ring-ink' : ''}`}
          >
            <span className="block truncate font-semibold text-ink">{name}</span>
            <span className="line-clamp-3 text-[0.8em]">{text}</span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export function Rolls({ rolls }: { rolls: readonly PlayersRoll[] }): ReactElement {
  return (
    <section
      aria-label="Rolls to make"
      className="flex items-center gap-[0.8em] rounded-[0.7em] bg-accent px-[0.7em] py-[0.5em] text-on-accent"
    >
      <Dices strokeWidth={1.75} className="size-[2.2em] shrink-0" />
      <ul className="grid min-w-0 flex-1 grid-cols-[repeat(auto-fit,minmax(min(8.5em,100%),1fr))] gap-x-[1em] gap-y-[0.3em]">
        {rolls.map(({ name, title, roll, notes }, index) => (
          <li key={index}>
            <span className="block truncate text-[1.2em] font-bold">{name}</span>
            <span className="line-clamp-2">
              {title} <b className="whitespace-nowrap">{roll}</b>
            </span>
            <span className="line-clamp-2 text-[0.8em]">{notes.join(' · ')}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
