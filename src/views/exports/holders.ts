import type { Campaign } from '../../rules/state/campaign';
import { stockOf } from '../../rules/gear/stock';
import { cacheName } from '../../rules/basics/words';
import { optionsOf, type Option } from '../parts';
import { isMount } from '../../rules/party/roster';

/** Everywhere that an item can be, under names that tell namesakes apart. `newcomers` follow the members. */
export function holdersOf<Value = never>(
  c: Campaign,
  newcomers: readonly Option<Value>[] = [],
): Option<string | Value>[] {
  const bearers = c.animals.filter((animal) => isMount(animal) || stockOf(c, animal.id).items.length);
  const holders = [
    ...optionsOf(c.members),
    ...newcomers,
    ...optionsOf([...c.vehicles, ...bearers]),
    ...c.places.map(({ id, name }) => ({ value: id, label: cacheName(name) })),
  ];
  const taken = new Set<string>();
  return holders.map(({ value, label: name }) => {
    let label = name;
    for (let copy = 2; taken.has(label); copy++) label = `${name} (${copy})`;
    taken.add(label);
    return { value, label };
  });
}
