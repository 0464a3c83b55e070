import * as v from 'valibot';
import type { Campaign } from '../state/campaign';
import { command } from '../state/command';
import { Id, Name, whole } from '../basics/fields';
import { addItem } from './items';
import { Ware } from '../state/gear';
import { memberById } from '../party/members';
import type { Member } from '../state/party';
import { counted, listed } from '../basics/words';
import type { PackItem } from '../state/house/pack-items';
import { COMPONENTS_GP_A_USE, payForSpell, pooled } from './packs';
import { refuse } from '../basics/refusal';
import type { Table } from '../state/table';
import { say, type Words, wareWords } from '../basics/sentences';
import { wareName } from '../basics/amounts';
import { partyWord } from '../state/group';

function checkPacks(c: Campaign): void {
  if (!c.house.packs) refuse('This campaign does not use Survival Packs.');
}

function spendUses(c: Campaign, table: Table, member: Member, uses: number, what: Words): void {
  checkPacks(c);
  const shares =
    pooled(c, member, uses) ?? refuse(`That takes ${counted(uses, 'use')}, and the packs hold fewer.`);
  for (const [payer, share] of shares) payer.packUses -= share;
  const details = [
    `${listed([...shares].map(([payer, share]) => `${counted(share, 'use')} of ${payer.name}’s`))}.`,
  ];
  table.tell?.({
    kind: 'gear',
    rule: 'pack.items',
    who: [...shares.keys()],
    details,
    to: 'all',
    text: say`${member} draws from a Survival Pack: ${what}.`,
  });
}

function draw(c: Campaign, table: Table, id: string, { name, uses, ware, count }: PackItem): void {
  const member = memberById(c, id);
  spendUses(c, table, member, uses, wareWords({ name }));
  addItem(c, member.id, ware, count, member.id);
}

export const packCommands = {
  drawFromPack: command({
    input: v.object({ member: Id, item: Name }),
    label: (_, _g, { item }) => `Draw: ${wareName({ name: item })}`,
    run: (c, _, table, { member, item }) =>
      draw(
        c,
        table,
        member,
        c.house.packItems.find(({ name }) => name === item) ?? refuse('No pack holds that.'),
      ),
  }),

  drawAnything: command({
    input: v.object({ member: Id, ware: Ware }),
    label: (_, _g, { ware }) => `Draw: ${wareName(ware)}`,
    run: (c, _, table, { member, ware }) =>
      draw(c, table, member, { name: ware.name, uses: 1, ware, count: 1 }),
  }),

  drawComponents: command({
    input: v.object({ member: Id }),
    label: () => 'Draw: spell components',
    run(c, g, table, { member }) {
      spendUses(
        c,
        table,
        memberById(c, member),
        1,
        say`${{ cp: COMPONENTS_GP_A_USE * 100 }} of spell components`,
      );
      g.componentsGp += COMPONENTS_GP_A_USE;
    },
  }),

  setComponents: command({
    input: v.object({ gp: whole(0, 1_000_000) }),
    label: () => 'Change the spell components',
    run(c, g, table, { gp }) {
      table.tell?.({
        kind: 'gear',
        rule: 'pack.spells',
        to: 'all',
        text: say`The ${partyWord(c, g)}’s spell components go from ${{ cp: g.componentsGp * 100 }} to ${{ cp: gp * 100 }}.`,
      });
      g.componentsGp = gp;
    },
  }),

  payForSpell: command({
    input: v.object({ member: Id, spell: Name }),
    label: (_, _g, { spell }) => `Pay for ${spell}`,
    run(c, g, table, { member, spell }) {
      checkPacks(c);
      payForSpell(c, g, table, spell, memberById(c, member));
    },
  }),
};
