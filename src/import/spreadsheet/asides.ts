import { plainWords } from '../../rules/basics/words';
import type { Layout } from './columns';
import type { Grid } from './grid';
import { filled, follows } from './sheet';

/** Stands for an empty cell, except where any text will do. */
export const NOTHING = /^([-–—]{1,3}|n\/a|null)$/i;

const TOTAL = /^((grand|sub) ?)?totals?\b|\b(sub)?totals?$/;
const SUMMING = /\b((sub)?totals?|sums?|averages?|avg|mean|median|highest|lowest)\b/;
const FILLERS = /\b(grand|sub|party|group|overall|all|the|of|in|carried|carrying|load|scores?)\b/g;

/** "Total carried" and "Average level" sum a table up. "Average Joe" does not. */
function isSummary(cells: readonly string[], layout: Layout): boolean {
  // A row of Coldtrail's own has many cells with words in them, whatever its name.
  const wordy = cells.filter((text) => !/^[-+~$€£]?[\d.,]/.test(text) && !NOTHING.test(text));
  if (wordy.length > 2) return false;
  return wordy.slice(0, 2).some((text) => {
    const words = plainWords(text.slice(0, 80));
    if (!SUMMING.test(words)) return false;
    const rest = plainWords(words.replace(SUMMING, '').replace(FILLERS, ''));
    const isFirst = text === cells[0];
    return (
      (isFirst && wordy.length === 1 && TOTAL.test(words)) ||
      (rest ? isFirst && !!layout.columnFor(rest) : true)
    );
  });
}

/** A remark below the table, a comment, a heading, a row of totals or the header over again. */
export function isAside({ header, lines }: Grid, layout: Layout, at: number): boolean {
  const line = lines[at] ?? header;
  const cells = filled(line);
  const [first = ''] = cells;
  if (line.texts.every((text, index) => text === (header.texts[index] ?? ''))) return true;
  if (isSummary(cells, layout)) return true;
  if (cells.every((text) => NOTHING.test(text) || /^(0|false|[-=_]{3,})$/i.test(text))) return true;
  if (cells.length > 1 || filled(header).length < 2) return false;
  const isFooter =
    at > 0 &&
    lines.length - at <= 3 &&
    !follows(line, lines[at - 1]) &&
    lines.slice(at).every((one) => filled(one).length === 1);
  return isFooter || /^(#|\/\/)/.test(first) || layout.names.includes(layout.columnFor(first)?.key ?? '');
}
