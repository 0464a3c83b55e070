import type { Entry } from './journal';
import { joined, reworded } from './sentences';

/** The entry with its amounts in the units in use, whichever it was told in. */
export function retold<Told extends Pick<Entry, 'text' | 'details' | 'marks'>>(entry: Told): Told {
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
