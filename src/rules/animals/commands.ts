import * as v from 'valibot';
import { command, refuse } from '../command';
import { check } from '../dice/checks';
import { testOne } from '../dice/table';
import { Id, Name, whole } from '../fields';
import { isConscious, isLost, memberById } from '../party/members';
import { Member } from '../party/schema';
import { passAllOf } from '../time/pass-time';
import { partyPace } from '../travel/speed';
import { counted, mph, names } from '../words';
import { ridesOf } from './axebeaks';
import { balanceLoads } from './balance';
import { carriers } from './carriers';
import { kill, settleAnimals } from './health';
import { Animal, BREEDS, Handling, VEHICLE_KINDS } from './schema';
import {
  addAnimal,
  addTeam,
  addVehicle,
  animalById,
  carriersOnTrip,
  hitch,
  LARGEST_TEAM,
  removeFromStable,
  stabledById,
  teamOf,
  unload,
  vehicleById,
} from './stable';
import { STAT_BLOCKS } from './stat-blocks';
import { meet } from './temper';

const EditAnimal = v.object({
  animal: Id,
  ...v.partial(
    v.pick(Animal, [
      'name',
      'female',
      'hp',
      'dead',
      'exhaustion',
      'daysWithoutFood',
      'lost',
      'riding',
      'rating',
      'ratingKnown',
      'troikaTrained',
      'hitchedTo',
    ]),
  ).entries,
});

export const animalCommands = {
  addTeam: command({
    input: v.object({ dogs: whole(0, LARGEST_TEAM) }),
    label: (_, { dogs }) => `Add a team of ${dogs}`,
    run(c, table, { dogs }) {
      const sled = addTeam(c, dogs);
      table.tell?.({
        kind: 'animals',
        rule: 'dogs.team',
        details: [names(teamOf(c, sled))],
        text: `${sled.name} joins the party, with ${counted(dogs, 'dog')}.`,
      });
    },
  }),

  addAnimals: command({
    input: v.object({
      kind: v.picklist(BREEDS),
      count: v.optional(whole(1, 64), 1),
      rating: v.optional(Animal.entries.rating),
      troikaTrained: v.optional(v.boolean()),
    }),
    label: (_, { kind, count }) => `Add ${counted(count, STAT_BLOCKS[kind].name.toLowerCase())}`,
    run(c, table, { kind, count, rating, troikaTrained }) {
      const added = Array.from({ length: count }, () => addAnimal(c, kind, { rating, troikaTrained }));
      table.tell?.({
        kind: 'animals',
        text: `The party gains ${counted(count, STAT_BLOCKS[kind].name.toLowerCase())}: ${names(added)}.`,
      });
    },
  }),

  addVehicle: command({
    input: v.object({ kind: v.picklist(VEHICLE_KINDS) }),
    label: () => 'Add a vehicle',
    run(c, table, { kind }) {
      const { name } = addVehicle(c, kind);
      table.tell?.({ kind: 'animals', text: `The party gains ${name}.` });
    },
  }),

  editAnimal: command({
    input: EditAnimal,
    label: (c, { animal }) => `Change ${animalById(c, animal).name}`,
    run(c, table, { animal: id, hitchedTo, dead, ...changes }) {
      const animal = animalById(c, id);
      const { hp } = STAT_BLOCKS[animal.kind];
      if ((changes.hp ?? 0) > hp) refuse(`Its maximum is ${hp}.`, 'hp');
      const hitchedBefore = animal.hitchedTo;
      Object.assign(animal, changes);
      if (animal.dead && dead === false)
        Object.assign(animal, { dead, hp: animal.hp || 1, exhaustion: animal.exhaustion.slice(0, 5) });
      if (dead || animal.dead) kill(c, animal);
      else if (animal.lost) unload(c, animal);
      // Hitching again also checks that a dog found or raised has a place in its old team.
      const sled = hitchedTo === undefined ? hitchedBefore : hitchedTo;
      if (!animal.dead && !animal.lost) hitch(c, animal, sled === null ? null : vehicleById(c, sled));
      const moved =
        animal.hitchedTo === hitchedBefore
          ? ''
          : animal.hitchedTo
            ? ` is hitched to ${vehicleById(c, animal.hitchedTo).name}`
            : ' is unhitched';
      table.tell?.({
        kind: 'animals',
        text: `${animal.name}${animal.dead ? ' is dead' : animal.lost ? ' is lost' : moved || '’s card is updated'}.`,
      });
      settleAnimals(c, table, [animal]);
    },
  }),

  editVehicle: command({
    input: v.object({ vehicle: Id, name: Name, secondBench: v.boolean() }),
    label: (c, { vehicle }) => `Change ${vehicleById(c, vehicle).name}`,
    run(c, _, { vehicle, ...changes }) {
      Object.assign(vehicleById(c, vehicle), changes);
    },
  }),

  removeFromStable: command({
    input: v.object({ id: Id }),
    label: (c, { id }) => `Remove ${stabledById(c, id).name}`,
    run(c, table, { id }) {
      table.tell?.({ kind: 'animals', text: `${stabledById(c, id).name} is gone for good.` });
      removeFromStable(c, id);
    },
  }),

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
      // Two cannot hold the reins, so they change places.
      const ousted = seat?.driving
        ? c.members.find((other) => other.seat?.on === seat.on && other.seat.driving)
        : undefined;
      if (ousted) ousted.seat = member.seat;
      member.seat = seat;
      const place = !on
        ? 'walks'
        : seat.driving && !('hitchedTo' in on)
          ? `drives ${on.name}`
          : `rides ${on.name}`;
      table.tell?.({ kind: 'animals', who: [member], text: `${member.name} ${place}.` });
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
      balanceLoads(c);
      const { terrain, mph: speed } = partyPace(c);
      table.tell?.({
        kind: 'animals',
        rule: 'dogs.load',
        text: `The loads are balanced, for ${mph(speed)} over ${terrain}.`,
      });
    },
  }),

  setHandling: command({
    input: v.partial(v.pick(Handling, ['shareFreshFood', 'spreadOut'])),
    label: () => 'Change how the animals are handled',
    run(c, table, changes) {
      Object.assign(c.handling, changes);
      if (changes.spreadOut !== undefined)
        table.tell?.({
          kind: 'animals',
          rule: 'axebeak.greeting',
          text: `The axebeaks are ridden ${changes.spreadOut ? 'well apart' : 'close together'}.`,
        });
      if (changes.shareFreshFood !== undefined)
        table.tell?.({
          kind: 'animals',
          rule: 'dogs.feed',
          text: `The animals ${changes.shareFreshFood ? 'may' : 'may not'} eat the party’s fresh food.`,
        });
    },
  }),

  assessAxebeak: command({
    input: v.object({ animal: Id, member: Id }),
    label: (c, { animal }) => `Size up ${animalById(c, animal).name}`,
    run(c, table, input) {
      const [bird, member] = [animalById(c, input.animal), memberById(c, input.member)];
      if (bird.kind !== 'axebeak') refuse('Only an axebeak has a behavior rating.');
      if (!isConscious(c, member)) refuse(`${member.name} cannot size it up now.`, 'member');
      const { passed, record } = testOne(
        table,
        check(c, member, 'animal-handling', {
          rule: 'axebeak.temper',
          dc: c.house.dcs.sizeUp,
          why: `Learning ${bird.name}’s behavior rating.`,
        }),
      );
      bird.ratingKnown ||= passed;
      const text = `${member.name} ${passed ? `sizes up ${bird.name}: behavior rating ${bird.rating}` : `can make nothing of ${bird.name}`}.`;
      table.tell?.({ kind: 'animals', rule: 'axebeak.temper', who: [member], rolls: [record], text });
    },
  }),

  turnLoose: command({
    input: v.object({ animal: Id }),
    label: (c, { animal }) => `Turn ${animalById(c, animal).name} loose`,
    run(c, table, { animal }) {
      const bird = animalById(c, animal);
      if (bird.kind !== 'axebeak') refuse('Only an axebeak can feed itself.');
      bird.looseMinutes ??= 0;
      table.tell?.({
        kind: 'animals',
        rule: 'axebeak.care',
        text: `${bird.name} is turned loose to feed itself.`,
      });
    },
  }),

  meetAxebeak: command({
    input: v.object({}),
    label: () => 'Meet an axebeak',
    run(c, table) {
      const rides = ridesOf(carriers(c));
      if (!rides.length) refuse('Nobody is riding an axebeak.');
      passAllOf(c, table, meet(c, table, rides), 'halt');
    },
  }),
};
