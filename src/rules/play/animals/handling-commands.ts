import * as v from 'valibot';
import { scratchCopy } from '../../state/campaign';
import { command } from '../../state/command';
import { Id } from '../../basics/fields';
import { memberById } from '../../party/members';
import { Member } from '../../state/party';
import { partyPace } from '../../travel/speed';
import { balanceLoads } from '../../travel/balance';
import { loadChanges, seatChanges } from '../../animals/changes';
import { Handling } from '../../state/animals';
import { refuse } from '../../basics/refusal';
import { carriersOnTrip } from '../../party/roster';
import { sameGroup, partyWord } from '../../state/group';
import { say, joined } from '../../basics/sentences';

/** Who rides what, what it carries, and how the animals are kept. */
export const handlingCommands = {
  seat: command({
    input: v.object({ member: Id, seat: Member.entries.seat }),
    label: (c, _, { member }) => `Seat ${memberById(c, member).name}`,
    run(c, g, table, { member: id, seat }) {
      const member = memberById(c, id);
      const on =
        seat &&
        (carriersOnTrip(c, g).find((one) => one.id === seat.on) ??
          refuse(`That is not with the ${partyWord(c, g)} to be ridden.`));
      if (on && member.away) refuse(`${member.name} is not on the trip.`);
      if (on && on.group !== member.group) refuse('They are separated from each other.');
      const before = scratchCopy(c);
      // Two cannot hold the reins, so they change places.
      const ousted = seat?.driving
        ? c.members.find((other) => other.seat?.on === seat.on && other.seat.driving)
        : undefined;
      if (ousted) ousted.seat = member.seat;
      member.seat = seat;
      const text = joined(seatChanges(before, c), ' ');
      if (text.text)
        table.tell?.({ kind: 'animals', who: ousted ? [member, ousted] : [member], to: 'all', text });
    },
  }),

  setLandVehicles: command({
    input: v.object({ member: Id, proficiency: Member.entries.landVehicles }),
    label: (c, _, { member }) => `Change ${memberById(c, member).name}’s driving`,
    run(c, _g, _, { member, proficiency }) {
      memberById(c, member).landVehicles = proficiency;
    },
  }),

  balanceLoads: command({
    input: v.object({}),
    label: () => 'Balance the loads',
    run(c, g, table) {
      const before = scratchCopy(c);
      balanceLoads(c, g);
      const details = [...seatChanges(before, c), ...loadChanges(before, sameGroup(before, g), c)];
      if (!details.length) {
        c.items = before.items;
        return;
      }
      const { terrain, mph: speed } = partyPace(c, g);
      const text = say`The loads are balanced, for ${{ mph: speed }} over ${terrain}.`;
      table.tell?.({ kind: 'animals', rule: 'dogs.load', details, to: 'all', text });
    },
  }),

  setHandling: command({
    input: v.partial(v.pick(Handling, ['shareFreshFood', 'spreadOut'])),
    label: () => 'Change how the animals are handled',
    run(c, g, table, changes) {
      const was = { ...g.handling };
      Object.assign(g.handling, changes);
      if (g.handling.spreadOut !== was.spreadOut)
        table.tell?.({
          kind: 'animals',
          rule: 'axebeak.greeting',
          to: 'all',
          text: `The axebeaks are ridden ${changes.spreadOut ? 'well apart' : 'close together'}.`,
        });
      if (g.handling.shareFreshFood !== was.shareFreshFood)
        table.tell?.({
          kind: 'animals',
          rule: 'dogs.feed',
          to: 'all',
          text: `The animals ${changes.shareFreshFood ? 'may' : 'may not'} eat the ${partyWord(c, g)}’s fresh food.`,
        });
    },
  }),
};
