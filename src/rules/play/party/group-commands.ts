import * as v from 'valibot';
import { amount, Count, each, Id, Name } from '../../basics/fields';
import { say } from '../../basics/sentences';
import { plural, midSentence } from '../../basics/words';
import { travellers, memberById } from '../../party/members';
import { command } from '../../state/command';
import { groupById, ORDERS, type Group } from '../../state/group';
import { join, merge, whyNoJoin } from './joining';
import { SHARE_KINDS, shareForTheInn, divideSupplies, sharesWords } from './shares';
import { checkGroupName, freeGroupName, partWays, orderToStay } from './splitting';
import { Campaign } from '../../state/campaign';
import { placeHere } from '../../map/whereabouts';
import { refuse } from '../../basics/refusal';

const Ids = v.optional(v.array(Id), []);
const Portion = v.optional(amount(0, 1_000_000_000));
const Shares = v.object({
  ...each(SHARE_KINDS, Portion).entries,
  bedrolls: v.optional(Count),
  tents: v.optional(Count),
  coins: v.optional(Count),
});

const NEWS = { kind: 'party', rule: 'party.groups', to: 'all' } as const;

/** Those who are waiting in the same town already. */
function lodgers(c: Campaign, g: Group): Group | undefined {
  return c.groups.find((other) => other.at === g.at && other.order === 'stay' && !whyNoJoin(c, g, other));
}

export const groupCommands = {
  splitParty: command({
    input: v.object({
      name: Name,
      members: Ids,
      animals: Ids,
      vehicles: Ids,
      shares: v.optional(Shares, {}),
      /** For those who go. With `lead` they keep to the course, and the rest wait. */
      order: v.optional(v.picklist([...ORDERS, 'lead']), 'travel'),
    }),
    label: (_, _g, { name }) => `Split off ${name}`,
    run(c, g, table, { shares, order, ...going }) {
      const parted = partWays(c, g, table, going, (side) => divideSupplies(c, g, side, shares));
      if (order === 'stay') orderToStay(parted);
      if (order === 'lead') orderToStay(g);
      const who = travellers(c, parted);
      const text = say`${who} ${plural(who.length, 'splits', 'split')} off as ${parted}.`;
      const details = [parted, g].map((side) => sharesWords(c, side));
      table.tell?.({ ...NEWS, who, weight: 'turning', text, details });
    },
  }),

  stayBehind: command({
    input: v.object({ member: Id }),
    label: (c, _, { member }) => `${memberById(c, member).name} stays behind`,
    run(c, g, table, input) {
      const member = memberById(c, input.member);
      const town = placeHere(c, g);
      if (!town?.town) return refuse('There is no inn here. Use Split to leave someone in the wild.');
      const waiting = lodgers(c, g);
      const going = {
        name: freeGroupName(c, `${town.name} group`),
        members: [member.id],
        animals: [],
        vehicles: [],
      };
      const parted = partWays(c, g, table, going, (side) => shareForTheInn(c, g, side));
      orderToStay(parted);
      const [text, details] = [say`${member} stays in ${town}.`, [sharesWords(c, parted)]];
      table.tell?.({ ...NEWS, who: [member], weight: 'notable', text, details });
      if (waiting) merge(c, table, waiting, parted);
    },
  }),

  joinGroup: command({
    input: v.object({ other: Id }),
    label: (c, g, { other }) => `Join ${g.name} and ${midSentence(groupById(c, other).name)}`,
    run: (c, g, table, { other }) => join(c, g, table, groupById(c, other)),
  }),

  renameGroup: command({
    input: v.object({ name: Name }),
    label: (_, g) => `Rename ${g.name}`,
    run(c, g, table, { name }) {
      checkGroupName(c, name, g);
      table.tell?.({ kind: 'party', to: 'all', text: say`${g} is now called ${{ name }}.` });
      g.name = name;
    },
  }),
};
