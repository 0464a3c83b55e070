import type { ReactElement } from 'react';
import { useShell } from '../../app/store';
import { DayLines } from './DayLines';
import { daysOf } from './days';
import { PinnedNotes } from './PinnedNotes';

/** A quiet tap must still show what it did. */
const FRESH_LINES = 3;

export function RecentJournal({ className }: { className: string }): ReactElement {
  const recent = useShell((shell) => shell.recent);
  const today = useShell((shell) => shell.date);
  const latestRoll = recent.find((entry) => entry.changeable);
  const fresh = recent.slice(0, FRESH_LINES).filter((entry) => entry.isFresh && !entry.matters);
  return (
    <section aria-label="Latest in the journal" className={`text-sm ${className}`}>
      <h2 className="text-body font-semibold">Journal</h2>
      <PinnedNotes className="my-2 rounded-xl bg-card pl-2.5" />
      {!recent.length && <p className="mt-2 text-muted">What happens on the trail is written here.</p>}
      {daysOf(recent, (entry) => entry === latestRoll || fresh.includes(entry)).map((day, place) => (
        <div key={day.key}>
          {(place > 0 || day.date !== today) && (
            <h3 className="mt-1 border-t pt-2 text-small font-semibold text-muted">{day.date}</h3>
          )}
          <DayLines day={day} unfolded={latestRoll} brief />
        </div>
      ))}
    </section>
  );
}
