import type { Option } from '../parts';
import { capitalised } from '../../rules/basics/words';
import type { Campaign } from '../../rules/state/campaign';
import { TERRAINS } from '../../rules/state/travel';
import { tableFor } from '../../rules/encounters/tables';

/** Every terrain and region that a table can be given to. */
export function groundsOf(c: Campaign): { id: string; name: string }[] {
  const three = TERRAINS.map((id) => ({ id, name: capitalised(id) }));
  return [...three, ...c.terrains, ...c.regions.filter(({ name }) => name)];
}

/** Each says which table has it now, unless that is `own`. */
export function groundChoices(c: Campaign, own: string | null): Option[] {
  return groundsOf(c).map(({ id, name }) => {
    const holder = tableFor(c, [id]);
    return { value: id, label: holder && holder.id !== own ? `${name}, in place of “${holder.name}”` : name };
  });
}
