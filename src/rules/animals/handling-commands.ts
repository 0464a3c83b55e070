import * as v from 'valibot';
import { scratchCopy } from '../campaign';
import { command, refuse } from '../command';
import { Id } from '../fields';
import { isLost, memberById } from '../party/members';
import { Member } from '../party/schema';
import { partyPace } from '../travel/speed';
import { mph } from '../words';
import { balanceLoads } from './balance';
import { loadChanges, seatChanges } from './changes';
import { Handling } from './schema';
import { carriersOnTrip } from './stable';

/** Who rides what, what it carries, and how the animals are kept. */
export const handlingCommands = {
  seat: command({
    input: v.object({ member: Id, seat: Member.entries.seat }),
    label: (c, { member }) => `Seat ${memberById(c, member).name}`,
    run(c, table, { member: id, seat }) {
      const member = memberById(c, id);
      const on =
        seat &&
        (carriersOnTrip(c).find((one) => one.id === seat.on) ??
          refuse('That is not with the party to be ridden.'));
      if (on && isLost(c, on) !== isLost(c, member)) refuse('They are separated from each other.');
      const before = scratchCopy(c);
      // Two cannot hold the reins, so they change places.
      const ousted = seat?.driving
        ? c.members.find((other) => other.seat?.on === seat.on && other.seat.driving)
        : undefined;
      if (ousted) ousted.seat = member.seat;
      member.seat = seat;
      const text = seatChanges(before, c).join(' ');
      if (text) table.tell?.({ kind: 'animals', who: ousted ? [member, ousted] : [member], text });
    },
  }),

  setLandVehicles: command({
    input: v.object({ member: Id, proficiency: Member.entries.landVehicles }),
    label: (c, { member }) => `Change ${memberById(c, member).name}’s driving`,
    run(c, _, { member, proficiency }) {
      memberById(c, member).landVehicles = proficiency;
    },
  }),

  balanceLoads: command({
    input: v.object({}),
    label: () => 'Balance the loads',
    run(c, table) {
      const before = scratchCopy(c);
      balanceLoads(c);
      const details = [...seatChanges(before, c), ...loadChanges(before, c)];
      if (!details.length) {
        c.items = before.items;
        return;
      }
      const { terrain, mph: speed } = partyPace(c);
      const text = `The loads are balanced, for ${mph(speed)} over ${terrain}.`;
      table.tell?.({ kind: 'animals', rule: 'dogs.load', details, text });
    },
  }),

  setHandling: command({
    input: v.partial(v.pick(Handling, ['shareFreshFood', 'spreadOut'])),
    label: () => 'Change how the animals are handled',
    run(c, table, changes) {
      const was = { ...c.handling };
      Object.assign(c.handling, changes);
      if (c.handling.spreadOut !== was.spreadOut)
        table.tell?.({
          kind: 'animals',
          rule: 'axebeak.greeting',
          text: `The axebeaks are ridden ${changes.spreadOut ? 'well apart' : 'close together'}.`,
        });
      if (c.handling.shareFreshFood !== was.shareFreshFood)
        table.tell?.({
          kind: 'animals',
          rule: 'dogs.feed',
          text: `The animals ${changes.shareFreshFood ? 'may' : 'may not'} eat the party’s fresh food.`,
        });
    },
  }),
};
