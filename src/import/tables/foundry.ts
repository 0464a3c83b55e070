import type { Range } from '../../rules/encounters/ranges';
import { at, listAt, numberAt, numberOf, textAt } from '../json';
import { tableLinkedIn, withoutCodes, withoutHtml } from './codes';
import { byWeight, type FoundTable } from './found';
import type { NewRow } from '../../rules/state/encounter-tables';
import { least } from '../../rules/basics/sums';
import { counted } from '../../rules/basics/words';
import { isRecord } from '../../text/json';

type Unranged = Omit<NewRow, 'from' | 'to'>;

export function isRollTable(data: unknown): boolean {
  return isRecord(data) && typeof at(data, 'results') === 'object';
}

function rangeOf(result: unknown): Range | null {
  const [a = numberAt(result, 'rangeL'), b = numberAt(result, 'rangeH') ?? a] = listAt(result, 'range').map(
    numberOf,
  );
  // Foundry leaves 0–0 on a result that has never been given a range.
  if (a === undefined || b === undefined || (!a && !b)) return null;
  return { from: Math.round(Math.min(a, b)), to: Math.round(Math.max(a, b)) };
}

/** Before v13 a link into a compendium gives only the pack's name. */
function isLink(result: unknown): boolean {
  if (['0', 'text'].includes(textAt(result, 'type'))) return false;
  const collection = textAt(result, 'documentCollection') || textAt(result, 'collection');
  return /tables?\d*$/i.test(collection) || /(^|\.)RollTable\./.test(textAt(result, 'documentUuid'));
}

function rowOf(result: unknown): Unranged {
  const [name = '', description = '', text = ''] = ['name', 'description', 'text'].map((key) =>
    withoutHtml(textAt(result, key)),
  );
  const [title, body] = name || description ? [name, description] : [text, ''];
  if (isLink(result) && title) return { words: withoutCodes(body), leadsTo: withoutCodes(title) };
  const [heading = '', more = ''] = [title, body].map(withoutCodes);
  const words = !heading || more.startsWith(heading) ? more : more ? `${heading}: ${more}` : heading;
  const leadsTo = tableLinkedIn(`${title} ${body}`);
  return leadsTo ? { words, leadsTo } : { words };
}

export function readRollTable(table: unknown): FoundTable {
  const isOnce = at(table, 'replacement') === false;
  const results = listAt(table, 'results')
    .filter(isRecord)
    .map((result) => ({
      row: { ...rowOf(result), ...(isOnce && { once: true as const }) },
      range: rangeOf(result),
      weight: numberAt(result, 'weight') ?? 1,
    }));
  const ranged = results.flatMap(({ row, range }) => (range ? { ...range, ...row } : []));
  const unranged = results.filter(({ range }) => !range);
  const next = Math.max(0, -least(ranged, (row) => -row.to)) + 1;
  const added = byWeight(unranged, ({ weight }) => weight, next).map(({ row, from, to }) => ({
    from,
    to,
    ...row,
  }));
  const notes = [];
  if (added.length)
    notes.push(`${counted(added.length, 'row')} had no range, and went by weight from ${next} on.`);
  if (isOnce) notes.push('It draws without replacement, so each row is once only.');
  return {
    name: textAt(table, 'name'),
    dice: textAt(table, 'formula') || null,
    rows: [...ranged, ...added],
    notes,
  };
}
