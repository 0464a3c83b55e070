import { amount } from '../../rules/fields';
import { USES, Ware, type Use } from '../../rules/gear/schema';
import { sum } from '../../rules/sums';
import { quoted, type GearRow } from '../found';
import type { Outfitter } from '../wares';
import { COPPERS, COUNT, NUMBER, POUNDS, type Cell } from './cell';
import type { GearColumn } from './columns';
import type { Row, Table } from './rows';
import { plainWords } from '../../rules/words';

/** By its key, as the export writes it, or by its name on screen up to any comma. */
const USE_NAMES = new Map(
  Object.entries(USES).flatMap(([use, name]) =>
    [use, name.replace(/,.*/, '')].map((words) => [plainWords(words), use as Use] as const),
  ),
);

/** "1 gp 5 sp" is two parts, and "1 500 gp" is one. */
export function coinParts(cell: Cell): string[] {
  return cell.text.split(/(?<=[a-z]{2}),?\s+(?=\d)/i);
}

function usesIn(cell: Cell): Use[] {
  return cell
    .entries()
    .map(
      (entry) =>
        USE_NAMES.get(plainWords(entry)) ??
        cell.refuse(
          `names ${quoted(entry)}, which no item can count as. Try “Warm clothing” or “Dried food”, or leave it empty.`,
        ),
    );
}

function gearIn(
  { name, cell }: Row<GearColumn>,
  { has, nameKey }: Table<GearColumn>,
  outfitter: Outfitter,
): GearRow[] {
  const counted = cell('count');
  const count = counted?.checked(amount(0, 1_000_000), counted.measure(COUNT)) ?? 1;
  if (!count) return [];
  const forOne = (
    each: GearColumn,
    total: GearColumn,
    most: number,
    read: (from: Cell) => number,
  ): number | undefined => {
    const from = cell(each) ?? cell(total);
    return from?.checked(amount(0, most), read(from) / (cell(each) ? 1 : count));
  };
  const [volume, uses, warmth] = [cell('cubicFeet'), cell('countsAs'), cell('warmthBonus')];
  const stacks = outfitter.stacksOf({
    name,
    count,
    pounds: forOne('pounds', 'totalPounds', 100_000, (from) => from.measure(POUNDS)),
    priceCp: forOne('price', 'totalPrice', 1e9, (from) =>
      sum(coinParts(from), (part) => from.measure(COPPERS, part)),
    ),
    cubicFeet: volume
      ? volume.checked(Ware.entries.cubicFeet, volume.measure(NUMBER))
      : has('cubicFeet')
        ? null
        : undefined,
    countsAs: uses && usesIn(uses),
    warmthBonus: warmth?.checked(Ware.entries.warmthBonus, warmth.measure(NUMBER)),
  });
  // Beside a column of items, a column of names is their owners'.
  const owners = (['owner', 'character', 'name', 'player'] as const).find(
    (key) => key !== nameKey && has(key),
  );
  return stacks.map((stack) => ({ ...stack, owner: (owners && cell(owners)?.text) ?? '' }));
}

export function gearOf(table: Table<GearColumn>, outfitter: Outfitter): GearRow[] {
  return table.rows.flatMap((row) => gearIn(row, table, outfitter));
}
