import { amount } from '../../rules/basics/fields';
import { isStore, USES, Ware, type Use } from '../../rules/state/gear';
import { sum } from '../../rules/basics/sums';
import { quoted, type Found, type GearRow } from '../found';
import { toMillionths, type Outfitter } from '../wares';
import type { Cell } from './cell';
import type { GearColumn } from './columns';
import type { Row, Table } from './rows';
import { COPPERS, COUNT, NUMBER, POUNDS, KILOS, CUBIC_FEET } from './units';
import { plainWords, someOf } from '../../rules/basics/words';
import { storedName } from '../../text/ware-names';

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

/** Nothing, if it names only what no item can count as. Those go into `unknown`. */
function usesIn(cell: Cell, unknown: Set<string>): Use[] | undefined {
  const entries = cell.entries();
  const uses = entries.flatMap((entry) => USE_NAMES.get(plainWords(entry)) ?? (unknown.add(entry) && []));
  return entries.length && !uses.length ? undefined : uses;
}

/** The figure for one, from whichever column the row fills. */
function forOne(
  [each, total]: (Cell | undefined)[],
  count: number,
  most: number,
  read: (from: Cell) => number,
): number | undefined {
  const from = each ?? total;
  return from?.checked(amount(0, most), read(from) / (each ? 1 : count || 1));
}

const weightIn = (cell: Cell): number => cell.measure(POUNDS);
const Count = amount(0, 1_000_000);

/** A quantity can be a weight: "40 lb" is twenty rations, or one heap of anything that is not used by the pound. */
function amountOf({ cell }: Row<GearColumn>, like: Ware | undefined): { count: number; pounds?: number } {
  const [quantity, each, total] = [cell('count'), cell('pounds'), cell('totalPounds')];
  if (!quantity?.isIn(POUNDS)) {
    const count = quantity?.checked(Count, quantity.measure(COUNT)) ?? 1;
    return { count, pounds: forOne([each, total], count, 100_000, weightIn) };
  }
  const all = quantity.checked(Count, weightIn(quantity));
  if (total && Math.abs(weightIn(total) - all) > all / 50)
    total.refuse(`disagrees with the quantity, ${quoted(quantity.text)}.`);
  const usual = like && isStore(like.countsAs) ? like.pounds : all;
  const pounds = forOne([each], 1, 100_000, weightIn) || usual || 1;
  return { count: quantity.checked(Count, all / pounds), pounds };
}

/** Beside a column of items, a column of names is their owners'. */
function peopleOf(
  { cell }: Row<GearColumn>,
  { has, nameKey }: Table<GearColumn>,
): Pick<GearRow, 'owner' | 'holder'> {
  const owners = (['owner', 'character', 'name', 'player'] as const).find(
    (key) => key !== nameKey && has(key),
  );
  const [owner = '', holder] = [owners && cell(owners)?.text, cell('holder')?.text];
  return owner && holder && owner !== holder ? { owner, holder } : { owner: holder ?? owner };
}

function gearIn(
  row: Row<GearColumn>,
  table: Table<GearColumn>,
  outfitter: Outfitter,
  unknown: Set<string>,
): GearRow[] {
  const { cell } = row;
  const name = cell('pounds')?.isIn(KILOS) ? storedName('metric', row.name) : row.name;
  const { count, pounds } = amountOf(row, outfitter.usual(name));
  const [volume, uses, warmth] = [cell('cubicFeet'), cell('countsAs'), cell('warmthBonus')];
  const stacks = outfitter.stacksOf({
    name,
    // A row with none left is kept, since it takes away what an earlier import brought.
    count: count || 1,
    pounds,
    priceCp: forOne([cell('price'), cell('totalPrice')], count, 1e9, (from) =>
      sum(coinParts(from), (part) => from.measure(COPPERS, part)),
    ),
    cubicFeet: volume
      ? volume.checked(Ware.entries.cubicFeet, toMillionths(volume.measure(CUBIC_FEET)))
      : table.has('cubicFeet')
        ? null
        : undefined,
    countsAs: uses && usesIn(uses, unknown),
    warmthBonus: warmth?.checked(Ware.entries.warmthBonus, warmth.measure(NUMBER)),
  });
  return stacks.map(({ ware }) => ({ ware, count, ...peopleOf(row, table) }));
}

export function gearOf(table: Table<GearColumn>, outfitter: Outfitter): Pick<Found, 'gear' | 'notes'> {
  const unknown = new Set<string>();
  const gear = table.rows.flatMap((row) => gearIn(row, table, outfitter, unknown));
  const note = `No item can count as ${someOf([...unknown].map(quoted), 5)}. Try “Warm clothing” or “Dried food”.`;
  return { gear, notes: [...(unknown.size ? [note] : []), ...outfitter.notes()] };
}
