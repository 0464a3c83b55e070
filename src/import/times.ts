import { DAY, HOUR } from '../rules/basics/calendar';
import { numberIn } from '../text/numbers';

const NOTHING = /^(|[-–—]+|none|n\/a|start)$/i;
const UNIT = 'days?|d|hours?|hrs?|h|minutes?|mins?|m';
const TERM = new RegExp(
  String.raw`(\d+ \d+/\d+|\d+/\d+|[\d.,]*\d) ?(${UNIT})?(?![a-z])\.?(?:,? ?and |,? )?`,
  'gy',
);

export function isBlank(cell: string): boolean {
  return NOTHING.test(cell);
}

/** The minutes in the unit that a word or a heading names. */
export function unitIn(words: string): number | undefined {
  const unit = new RegExp(String.raw`\b(${UNIT})\b`, 'i').exec(words)?.[1];
  return { d: DAY, h: HOUR, m: 1 }[unit?.[0]?.toLowerCase() ?? ''];
}

function amountIn(text: string): number {
  const [, whole = '0', top, bottom] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(text) ?? [];
  return top ? Number(whole) + Number(top) / Number(bottom) : numberIn(text);
}

function inFigures(cell: string): string {
  return cell
    .toLowerCase()
    .replace(/[¼½¾]/g, (fraction) => ` ${fraction.normalize('NFKD').replace('⁄', '/')}`)
    .normalize('NFKC')
    .replace(/^(about|[~+≈]) ?/, '')
    .replace(/^half an? /, '0.5 ')
    .replace(/^(an?|one) /, '1 ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** "1.5", "90 min", "1h30", "1:30", "1½ hours" or "half an hour", in minutes; else NaN. A bare number is in `unit`. */
export function spanIn(cell: string, unit = HOUR): number {
  if (cell.length > 60) return NaN;
  const text = inFigures(cell);
  const [, hours, minutes] = /^(\d+):([0-5]\d)(?::00)?(?: ?h)?$/.exec(text) ?? [];
  if (hours) return Number(hours) * HOUR + Number(minutes);
  const terms = [...text.matchAll(TERM)];
  if (!text || terms.map(([all]) => all).join('') !== text) return NaN;
  let [total, last] = [0, Infinity];
  if (terms.length > 1 && !terms[0]?.[2]) return NaN;
  for (const [, amount = '', named = ''] of terms) {
    // A bare number after hours is minutes, as in "1h30".
    const size = unitIn(named) ?? (last === Infinity ? unit : last === HOUR ? 1 : NaN);
    total += size < last ? amountIn(amount) * size : NaN;
    last = size;
  }
  return Math.round(total);
}

export interface Reading {
  time: number;
  day: number | undefined;
}

const NAMED_HOURS: Record<string, string> = { noon: '12:00', midday: '12:00', midnight: '0:00' };

/** "13:30", "1:30 PM", "8am", "noon" or "Day 2, 06:00". A bare number is not a time of day. */
export function readingIn(cell: string): Reading | undefined {
  const text = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/noon|midday|midnight/, (word) => NAMED_HOURS[word] ?? word);
  const [, day, hour, minute, half] =
    /^(?:day ?(\d+)[,:]? )?(\d\d?)(?::([0-5]\d)(?::00)?)?\s?(?:([ap])\.?m\.?)?$/.exec(text) ?? [];
  if (!hour || !(minute ?? half) || Number(hour) > (half ? 12 : 24)) return undefined;
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  return { time: hours * HOUR + Number(minute ?? 0), day: day ? Number(day) : undefined };
}
