import * as v from 'valibot';
import { amount, Count, each, Id, Name } from '../../basics/fields';
import { say } from '../../basics/sentences';
import { plural } from '../../basics/words';
import { travellers } from '../../party/members';
import { command } from '../../state/command';
import { groupById } from '../../state/group';
import { join } from './joining';
import { SHARE_KINDS, shareOut } from './shares';
import { checkGroupName, partWays } from './splitting';

const Ids = v.optional(v.array(Id), []);
const Portion = v.optional(amount(0, 1_000_000_000));
const Shares = v.object({
  ...each(SHARE_KINDS, Portion).entries,
  bedrolls: v.optional(Count),
  tents: v.optional(Count),
  coins: v.optional(Count),
});

export const groupCommands = {
  splitParty: command({
    input: v.object({
      name: Name,
      members: Ids,
      animals: Ids,
      vehicles: Ids,
      shares: v.optional(Shares, {}),
    }),
    label: (_, _g, { name }) => `Split off ${name}`,
    run(c, g, table, { name, shares, ...going }) {
      const parted = partWays(c, g, name, going);
      shareOut(c, g, parted, shares);
      const who = travellers(c, parted);
      const text = say`${who} ${plural(who.length, 'splits', 'split')} off as ${parted}.`;
      table.tell?.({ kind: 'party', rule: 'party.groups', who, to: 'all', weight: 'turning', text });
    },
  }),

  joinGroup: command({
    input: v.object({ other: Id }),
    label: (c, g, { other }) => `Join ${g.name} and ${groupById(c, other).name}`,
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
