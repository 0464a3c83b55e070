import type { EntryView } from '../../views/entries';

/** One entry, or several that tell one thing. */
export type Line = [EntryView, ...EntryView[]];

export interface Day {
  key: string;
  date: string;
  lines: Line[];
  routine: EntryView[];
}

function dayOf(entries: Line, standsAlone: (entry: EntryView) => boolean): Omit<Day, 'key'> {
  const lines = new Map<string, Line>();
  const routine: EntryView[] = [];
  for (const entry of entries) {
    const key = entry.fact && !standsAlone(entry) ? `fact ${entry.fact.first}` : `entry ${entry.index}`;
    if (entry.matters || standsAlone(entry)) lines.set(key, [...(lines.get(key) ?? []), entry]);
    else routine.push(entry);
  }
  return { date: entries[0].date, lines: [...lines.values()], routine };
}

/** Entries and days are both newest first. One that `standsAlone` has a line to itself, whatever it weighs. */
export function daysOf(entries: readonly EntryView[], standsAlone: (entry: EntryView) => boolean): Day[] {
  const runs: Line[] = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    if (run?.[0].date === entry.date) run.push(entry);
    else runs.push([entry]);
  }
  return runs.map((run, place) => ({
    // A day keeps its key as entries come and go. The DM can set the clock back, so a date can come twice.
    key: `${run[0].date} ${runs.slice(place).filter(([{ date }]) => date === run[0].date).length}`,
    ...dayOf(run, standsAlone),
  }));
}
