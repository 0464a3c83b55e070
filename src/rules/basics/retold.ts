import type { Entry } from './journal';
import { joined, reworded } from './sentences';
import type { Units } from '../../text/units';
import { inUnits } from './amounts';

type Marked = Pick<Entry, 'text' | 'details' | 'marks'>;

/** The entry with its amounts in the units in use, whichever it was told in. */
export function retold<Told extends Marked>(entry: Told): Told {
  const { marks } = entry;
  if (!marks) return entry;
  let next = 0;
  const lines = [entry.text, ...entry.details].map((text) => {
    const start = next;
    next += text.length + 1;
    const own = marks.filter(([from]) => from >= start && from < next);
    return reworded({ text, marks: own.map(([from, to, ...rest]) => [from - start, to - start, ...rest]) });
  });
  const [text, ...details] = lines.map((line) => line.text);
  return { ...entry, text, details, marks: joined(lines, '\n').marks };
}

/** A stored entry as a reader has it. Entries are stored in miles and pounds, so most need no work. */
export function asRead<Told extends Marked>(units: Units, stored: Told): Told {
  return units === 'imperial' ? stored : inUnits(units, () => retold(stored));
}
