import type { Campaign } from '../../rules/campaign';
import { gearView } from '../views/gear';
import type { Option } from '../views/parts';

/** Everywhere that an item can be, under names that tell namesakes apart. `newcomers` follow the members. */
export function holdersOf<Value = never>(
  c: Campaign,
  newcomers: readonly Option<Value>[] = [],
): Option<string | Value>[] {
  const holders: Option<string | Value>[] = gearView(c).destinations;
  const taken = new Set<string>();
  return holders.toSpliced(c.members.length, 0, ...newcomers).map(({ value, label: name }) => {
    let label = name;
    for (let copy = 2; taken.has(label); copy++) label = `${name} (${copy})`;
    taken.add(label);
    return { value, label };
  });
}
