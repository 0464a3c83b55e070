import * as v from 'valibot';
import { Id, Name, Price, whole } from '../../basics/fields';
import { refuse } from '../../basics/refusal';
import { say } from '../../basics/sentences';
import { addItem, wareFor } from '../../gear/items';
import { ownerOf } from '../../gear/owners';
import { basePlace } from '../../map/whereabouts';
import { isHireling, memberById, modifierOf, proficiencyOf } from '../../party/members';
import { addMember } from '../../party/new-member';
import type { Campaign } from '../../state/campaign';
import { pay } from '../../state/coins';
import { command } from '../../state/command';
import { NO_COINS, type Use } from '../../state/gear';
import { groupOf, playedGroup } from '../../state/group';
import type { Member } from '../../state/party';
import { settle } from '../../towns/bill';
import { bandOf } from '../../party/bands';
import { removeMember } from './leaving';
import { offerSeats } from './arrangements';

const NEWS = { kind: 'party', rule: 'party.hirelings', to: 'all' } as const;

/** Someone who has wintered here all their life. */
const GUIDE = { level: 3, scores: { str: 12, dex: 12, con: 14, int: 10, wis: 14, cha: 10 } };
const OWN_KIT: readonly Use[] = ['warm-clothing', 'snowshoes', 'bedroll'];

function hirelingById(c: Campaign, id: string): Member {
  const member = memberById(c, id);
  return isHireling(member) ? member : refuse(`${member.name} is not a hireling.`);
}

/** What is theirs and at hand goes with them. */
function packUp(c: Campaign, member: Member): void {
  const holders = [member.id, ...(member.away ? [] : bandOf(c, groupOf(c, member)).holders)];
  c.items = c.items.filter((item) => ownerOf(c, item) !== member.id || !holders.includes(item.holder));
  member.coins = { ...NO_COINS };
}

export const hirelingCommands = {
  hireGuide: command({
    input: v.object({ name: Name, wageCp: Price, survival: whole(-5, 20), ownKit: v.boolean() }),
    label: (_, _g, { name }) => `Hire ${name}`,
    run(c, g, table, { name, wageCp, survival, ownKit }) {
      const guide = addMember(c, g, { ...structuredClone(GUIDE), name, wageCp });
      const bonus = survival - modifierOf(guide, 'wis') - proficiencyOf(guide);
      guide.skills = { survival: { proficiency: 1, bonus } };
      for (const ware of ownKit ? OWN_KIT.flatMap((use) => wareFor(c, use) ?? []) : [])
        addItem(c, guide.id, ware, 1, guide.id);
      offerSeats(c, g);
      const text = say`${guide} is hired as a guide, at ${{ cp: wageCp }} a day.`;
      table.tell?.({ ...NEWS, who: [guide], weight: 'notable', beat: { plight: 'joined' }, text });
    },
  }),

  payWages: command({
    input: v.object({ member: Id }),
    label: (c, _, { member }) => `Pay ${memberById(c, member).name}`,
    run(c, _, table, input) {
      const member = memberById(c, input.member);
      const owed = member.wagesOwedCp || refuse(`${member.name} is owed nothing.`);
      member.wagesOwedCp = pay(playedGroup(c, member.group).purse, owed);
      if (member.wagesOwedCp === owed) refuse('The purse is empty.');
      const left = member.wagesOwedCp ? say`, and is still owed ${{ cp: member.wagesOwedCp }}` : '';
      const text = say`${member} is paid ${{ cp: owed - member.wagesOwedCp }} in back wages${left}.`;
      table.tell?.({ ...NEWS, who: [member], text });
    },
  }),

  dismissHireling: command({
    input: v.object({ member: Id }),
    label: (c, _, { member }) => `Dismiss ${memberById(c, member).name}`,
    run(c, _, table, input) {
      const member = hirelingById(c, input.member);
      if (member.dead) refuse(`${member.name} is dead. Put the body down, or remove them with Edit.`);
      const [g, cp] = [playedGroup(c, member.group), member.wagesOwedCp];
      const text = say`${member} is dismissed, and leaves with their own things.`;
      table.tell?.({ ...NEWS, who: [member], weight: 'notable', text });
      const bill = { place: basePlace(g) ?? '', cp, payer: 'purse', rule: NEWS.rule };
      if (cp) settle(c, g, table, { ...bill, text: say`${member}’s back wages come to ${{ cp }}.` });
      packUp(c, member);
      removeMember(c, table, member);
    },
  }),
};
