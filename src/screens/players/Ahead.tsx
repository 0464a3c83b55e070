import { Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Coming, Tonight as TonightSeen } from '../../views/players/view';
import { Panel, PANEL } from './parts';

export function Calendar({
  coming: [next, ...later],
}: {
  coming: readonly Coming[];
}): ReactElement | undefined {
  return (
    next && (
      <section aria-label="Coming up" className={PANEL}>
        <p className="flex items-center gap-[0.5em]">
          <Hourglass strokeWidth={1.5} className="size-[1.6em] shrink-0 text-ember" />
          <span className="min-w-0">
            <span className="block text-[1.15em] font-semibold text-ember first-letter:uppercase">
              {next.when}
            </span>
            <span className="line-clamp-2 text-[0.9em]">{next.what}</span>
          </span>
        </p>
        {later.map(({ what, when }, index) => (
          <p key={index} className="mt-[0.2em] line-clamp-2 text-[0.75em] text-muted">
            {what}: {when}
          </p>
        ))}
      </section>
    )
  );
}

export function Tonight({ tonight: { jobs, watches } }: { tonight: TonightSeen }): ReactElement {
  return (
    <Panel title={jobs.length ? 'Tonight’s jobs and watches' : 'Tonight’s watches'}>
      {jobs.map(({ name, who }) => (
        <p key={name} className="line-clamp-3 text-[0.9em]">
          <span className="mr-[0.3em] text-muted">{name}</span> {who}
        </p>
      ))}
      <ol aria-label="Watches" className="grid grid-cols-[repeat(auto-fit,minmax(3.9em,1fr))] gap-[0.2em]">
        {watches.map(({ from, who, current }, index) => (
          <li
            key={index}
            aria-current={current}
            className={`rounded-[0.4em] bg-violet/14 px-[0.35em] py-[0.2em] *:block *:truncate ${current ? 'ring-[0.1em] ring-violet' : ''}`}
          >
            <span className="text-[0.7em] text-violet tabular-nums">{from}</span>
            <span className="text-[0.9em] font-semibold">{who}</span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
