import { breakRest } from '../../rest/interruptions';
import * as v from 'valibot';
import type { Campaign } from '../../state/campaign';
import { command } from '../../state/command';
import { Id, Prose, whole } from '../../basics/fields';
import { worthOf, purseWords } from '../../state/coins';
import { addItem, itemById, removeItem, itemName, itemWords, holderWords } from '../../gear/items';
import { Coins, DENOMINATIONS, HowMany, NO_COINS } from '../../state/gear';
import { CatalogueWare } from '../../state/house/list-schema';
import { passAllOf } from '../time/pass-time';
import { checkCondition, Condition, setCondition } from './condition';
import type { Table } from '../../state/table';
import type { Group } from '../../state/group';
import { say, textOf } from '../../basics/sentences';
import { audienceAt } from '../../map/position';

const Words = v.optional(v.pipe(Prose, v.trim()), '');

const Fight = v.object({
  minutes: whole(0, 24 * 60),
  foe: Words,
  story: Words,
  members: v.array(Condition),
  losses: v.optional(v.array(v.object({ item: Id, count: HowMany })), []),
  loot: v.optional(v.array(v.object({ ware: CatalogueWare, count: HowMany, holder: Id })), []),
  coins: v.optional(Coins, NO_COINS),
});
type Fight = v.InferOutput<typeof Fight>;

function countLosses(c: Campaign, table: Table, { losses }: Fight): void {
  losses.forEach(({ item: id, count }, index) => {
    const item = itemById(c, id);
    removeItem(c, item, count, `losses.${index}.count`);
    table.tell?.({
      kind: 'gear',
      to: 'all',
      weight: 'notable',
      beat: { deed: 'lost', name: itemName(item, count) },
      text: say`Lost or used in the fight: ${itemWords(item, count)}.`,
    });
  });
}

function takeLoot(c: Campaign, g: Group, table: Table, { loot, coins }: Fight): void {
  for (const { ware, count, holder } of loot) {
    const text = say`Loot from the fight: ${itemWords(ware, count)}, to ${holderWords(c, holder)}.`;
    addItem(c, holder, ware, count);
    table.tell?.({
      kind: 'gear',
      who: c.members.filter(({ id }) => id === holder),
      to: audienceAt(c, holder),
      weight: 'notable',
      beat: { deed: 'won', name: itemName(ware, count) },
      text,
    });
  }
  if (!worthOf(coins)) return;
  for (const coin of DENOMINATIONS) g.purse[coin] += coins[coin];
  table.tell?.({
    kind: 'gear',
    to: 'all',
    weight: 'notable',
    beat: { deed: 'won', name: textOf(purseWords(coins)), cp: worthOf(coins) },
    text: say`Loot from the fight: ${purseWords(coins)}, to the purse.`,
  });
}

export const afterFight = command({
  input: Fight,
  label: () => 'After a fight',
  run(c, g, table, fight) {
    const { minutes, foe, story, members } = fight;
    const against = foe && say` with ${{ name: foe }}`;
    members.forEach((wanted, index) => checkCondition(c, wanted, `members.${index}.`));
    const text = say`A fight${against}${minutes ? say` takes ${{ minutes }}` : ''}.${` ${story}`.trimEnd()}`;
    table.tell?.({
      kind: 'health',
      rule: 'health.hit-points',
      to: 'all',
      weight: 'turning',
      beat: { deed: 'fought', name: foe, ...(story && { story }) },
      text,
    });
    // Goods come first: the counts on the sheet are from before the fire or a meal drew on them.
    countLosses(c, table, fight);
    takeLoot(c, g, table, fight);
    breakRest(c, g, table);
    passAllOf(c, g, table, minutes, 'fight');
    for (const wanted of members) setCondition(c, table, wanted, `in the fight${textOf(against)}`);
  },
});
