import * as v from 'valibot';
import { isAnimal, type Animal, type Vehicle } from '../state/animals';
import { collect, leaveAt, teamText } from '../animals/stable';
import { STAT_BLOCKS } from '../state/stat-blocks';
import type { Campaign } from '../state/campaign';
import { command } from '../state/command';
import { Id } from '../basics/fields';
import { addItem, removeItem, itemWords } from '../gear/items';
import { ownerOf, type Owner } from '../gear/owners';
import { Quantity, type Item, type Ware } from '../state/gear';
import { stockOf } from '../gear/stock';
import { itemsAtHand, takeOn } from './goods';
import { standingAt } from './ties';
import { find, refuse } from '../basics/refusal';
import { markSpot, bearingsAt } from '../map/spots';
import { whereText } from '../map/whereabouts';
import { say, type Words } from '../basics/sentences';
import { weatherAt } from '../weather/sky';
import { groupOf, Group, partyWord } from '../state/group';

/** The vehicles and unhitched animals that wait at a place; for null, those with the group. */
export function stabledAt(c: Campaign, g: Group, place: string | null): (Vehicle | Animal)[] {
  const loose = c.animals.filter((animal) => !animal.dead && !animal.lost && animal.hitchedTo === null);
  return [...c.vehicles, ...loose].filter(
    (one) => one.leftAt === place && (place === null ? one.group === g.id : !groupOf(c, one).search),
  );
}

export function stableText(c: Campaign, one: Vehicle | Animal): string {
  return isAnimal(one) ? `${one.name} the ${STAT_BLOCKS[one.kind].name.toLowerCase()}` : teamText(c, one);
}

const Belongings = v.object({
  stable: v.optional(v.array(Id), []),
  /** Counts by item. */
  items: v.optional(v.record(Id, Quantity), {}),
});

/** Takes the chosen counts out of `from` and hands each to `put`. Gives them in words. */
function shift(
  c: Campaign,
  from: readonly Item[],
  counts: Record<string, number>,
  put: (ware: Ware, count: number, owner: Owner) => void,
): Words[] {
  return Object.entries(counts).map(([id, wanted]) => {
    const item = find(from, id, 'item');
    const count = removeItem(c, item, wanted, `items.${id}`);
    put(item, count, ownerOf(c, item));
    return itemWords(item, count);
  });
}

function summary(moved: Words[]): Words {
  if (!moved.length) refuse('Choose at least one thing.');
  return moved.length > 4 ? `${moved.length} things` : say`${moved}`;
}

export const leavingCommands = {
  leaveHere: command({
    input: Belongings,
    label: (c, g) => `Leave things ${whereText(c, g).replace(/^in /, 'at ')}`,
    run(c, g, table, { stable, items }) {
      const place = markSpot(c, g, weatherAt(c, c.now));
      const animals = stable.map((id) => stableText(c, find(stabledAt(c, g, null), id, 'animal or vehicle')));
      const goods = shift(c, itemsAtHand(c, g), items, (...goods) => addItem(c, place.id, ...goods));
      for (const id of stable) leaveAt(c, id, place.id);
      const details = [...animals, ...goods];
      const text = say`The ${partyWord(c, g)} leaves ${summary(details)} at ${place}.`;
      table.tell?.({
        kind: 'town',
        rule: 'town.stay',
        bearings: bearingsAt(place),
        details,
        to: 'all',
        text,
      });
    },
  }),

  takeBack: command({
    input: Belongings,
    label: (c, g) => `Take things back at ${standingAt(c, g).name}`,
    run(c, g, table, { stable, items }) {
      const place = standingAt(c, g);
      const animals = stable.map((id) =>
        stableText(c, find(stabledAt(c, g, place.id), id, 'animal or vehicle')),
      );
      for (const id of stable) collect(c, g, id);
      const goods = shift(c, stockOf(c, place.id).items, items, (...goods) => takeOn(c, g, ...goods));
      const details = [...animals, ...goods];
      const text = say`The ${partyWord(c, g)} takes back ${summary(details)} at ${place}.`;
      table.tell?.({ kind: 'town', rule: 'town.stay', details, to: 'all', text });
    },
  }),
};
