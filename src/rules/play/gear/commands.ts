import * as v from 'valibot';
import type { Campaign } from '../../state/campaign';
import { command } from '../../state/command';
import { Id } from '../../basics/fields';
import { saveEntry } from '../house/list-commands';
import { entryIn } from '../../state/house/lists';
import type { Happening } from '../../basics/journal';
import { bandOf } from '../../party/bands';
import { memberById, travellers } from '../../party/members';
import { Payer, settle } from '../../towns/bill';
import { takeOn } from '../../towns/goods';
import { followEdit } from '../../towns/ties';
import { basePlace } from '../../map/whereabouts';
import { purseWords } from '../../state/coins';
import {
  addItem,
  itemById,
  itemText,
  moveItem,
  removeItem,
  sameWare,
  itemWords,
  holderWords,
} from '../../gear/items';
import { checkWithinReach, distanceOf } from '../../gear/reach';
import { costOf, Outfit, outfit } from '../../towns/outfit';
import { ownerName, ownerOf } from '../../gear/owners';
import { stockOf } from '../../gear/stock';
import { Coins, HowMany, type Ware } from '../../state/gear';
import { CatalogueWare } from '../../state/house/list-schema';
import { refuse } from '../../basics/refusal';
import { type Group, partyWord } from '../../state/group';
import { type Words, say } from '../../basics/sentences';
import { audienceAt } from '../../map/position';

function gearNews(c: Campaign, text: Words, ...holders: string[]): Happening {
  const who = c.members.filter((member) => holders.includes(member.id));
  return { kind: 'gear', to: audienceAt(c, ...holders), text, who };
}

/** Gives the holders that it went to. */
function shareOut(c: Campaign, g: Group, ware: Ware, count: number): string[] {
  const before = { ...c };
  takeOn(c, g, ware, count);
  return [...bandOf(c, g).holders, ...c.places.map(({ id }) => id)].filter((id) =>
    stockOf(c, id).items.some((item) => !before.items.includes(item)),
  );
}

export const gearCommands = {
  addItem: command({
    input: v.object({
      /** Null shares it out where it is best carried. */
      holder: v.nullable(Id),
      ware: CatalogueWare,
      count: HowMany,
      keepInCatalogue: v.optional(v.boolean(), false),
    }),
    label: (_, _g, { ware, count }) => `Add ${itemText(ware, count)}`,
    run(c, g, table, { holder, ware, count, keepInCatalogue }) {
      if (holder !== null) addItem(c, holder, ware, count);
      const holders = holder === null ? shareOut(c, g, ware, count) : [holder];
      const to = holders.map((id) => holderWords(c, id));
      table.tell?.(gearNews(c, say`${itemWords(ware, count)} added to ${to}.`, ...holders));
      if (keepInCatalogue)
        saveEntry(c, table, 'catalogue', entryIn(c.house, 'catalogue', ware.name) ? ware.name : null, ware);
    },
  }),

  editItem: command({
    input: v.object({ item: Id, ware: CatalogueWare, count: HowMany, owner: v.optional(v.nullable(Id)) }),
    label: (c, _, { item }) => `Edit ${itemById(c, item).name}`,
    run(c, _, table, { item: id, ware, count, ...given }) {
      const old = itemById(c, id);
      const { owner = ownerOf(c, old) } = given;
      const isNewOwner = owner !== ownerOf(c, old);
      if (isNewOwner && owner !== null) memberById(c, owner);
      c.items = c.items.map((item) => (item === old ? { ...item, ...ware, count, owner } : item));
      followEdit(c, old, ware);
      const [was, now] = [itemWords(old, old.count), itemWords(ware, count)];
      const changes = [
        JSON.stringify(was) !== JSON.stringify(now)
          ? say`is now ${now}`
          : !sameWare(old, ware) && 'is described anew',
        isNewOwner && say`now belongs to ${owner ? { name: ownerName(c, owner) } : 'the party'}`,
      ].filter((change) => change !== false);
      if (changes.length)
        table.tell?.(gearNews(c, say`${was}, with ${holderWords(c, old.holder)}, ${changes}.`, old.holder));
    },
  }),

  moveItem: command({
    input: v.object({ item: Id, count: HowMany, to: Id }),
    label: (c, _, { item, count }) => `Move ${itemText(itemById(c, item), count)}`,
    run(c, g, table, { item: id, count, to }) {
      const item = itemById(c, id);
      if (to === item.holder) refuse('It is there already.', 'to');
      for (const holder of [item.holder, to]) checkWithinReach(c, g, holder, 'to');
      const text = say`${itemWords(item, count)} moved from ${holderWords(c, item.holder)} to ${holderWords(c, to)}${distanceOf(c, g, item.holder, to) ? ', by the DM’s word' : ''}.`;
      moveItem(c, item, count, to);
      table.tell?.(gearNews(c, text, item.holder, to));
    },
  }),

  removeItem: command({
    input: v.object({ item: Id, count: HowMany }),
    label: (c, _, { item, count }) => `Remove ${itemText(itemById(c, item), count)}`,
    run(c, _, table, { item: id, count }) {
      const item = itemById(c, id);
      removeItem(c, item, count);
      table.tell?.(
        gearNews(c, say`${itemWords(item, count)} removed from ${holderWords(c, item.holder)}.`, item.holder),
      );
    },
  }),

  setCoins: command({
    input: v.object({ member: v.nullable(Id), coins: Coins }),
    label: () => 'Change coins',
    run(c, g, table, { member: id, coins }) {
      const member = id === null ? null : memberById(c, id);
      const held = member?.coins ?? g.purse;
      const text = say`${member ? say`${member}’s coins go` : 'The purse goes'} from ${purseWords(held)} to ${purseWords(coins)}.`;
      Object.assign(held, coins);
      table.tell?.(gearNews(c, text, id ?? ''));
    },
  }),

  outfit: command({
    input: v.object({ ...Outfit.entries, pay: v.optional(v.boolean(), false), payer: Payer }),
    label: () => 'Outfit for winter',
    run(c, g, table, input) {
      if (!travellers(c, g).length) refuse('Add a member first.');
      const issued = outfit(c, g, input);
      if (!issued.size) refuse('Everyone has all of that already.');
      const cost = costOf(issued);
      const details = [...issued].map(([ware, count]) => itemWords(ware, count));
      const news = { rule: 'gear.winter', details } as const;
      if (!input.pay)
        return table.tell?.({
          ...news,
          kind: 'gear',
          who: travellers(c, g),
          to: 'all',
          text: `The ${partyWord(c, g)} is outfitted for winter.`,
        });
      const text = say`The ${partyWord(c, g)} is outfitted for winter, for ${{ cp: cost }}.`;
      settle(c, g, table, { ...news, text, place: basePlace(g) ?? '', cp: cost, payer: input.payer });
    },
  }),
};
