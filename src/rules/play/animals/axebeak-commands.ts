import type { Campaign } from '../../state/campaign';
import { birdsHaveTempers } from '../../state/house/models';
import * as v from 'valibot';
import { command } from '../../state/command';
import { check } from '../../checks/checks';
import { Id } from '../../basics/fields';
import { isConscious, memberById } from '../../party/members';
import { passAllOf } from '../time/pass-time';
import { ridesOf } from '../../animals/axebeaks';
import { carriers } from '../../animals/carriers';
import { animalById } from '../../animals/stable';
import { greet } from '../../animals/temper';
import { refuse } from '../../basics/refusal';
import { testOne } from '../../state/table';
import { say } from '../../basics/sentences';

function checkTempers(c: Campaign): void {
  if (!birdsHaveTempers(c)) refuse('Axebeaks have no tempers in this campaign.');
}

export const axebeakCommands = {
  assessAxebeak: command({
    input: v.object({ animal: Id, member: Id }),
    label: (c, _, { animal }) => `Size up ${animalById(c, animal).name}`,
    run(c, _, table, input) {
      checkTempers(c);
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
      const text = say`${member} ${passed ? say`sizes up ${bird}: behavior rating ${bird.rating}` : say`can make nothing of ${bird}`}.`;
      table.tell?.({
        kind: 'animals',
        rule: 'axebeak.temper',
        who: [member],
        rolls: [record],
        to: 'all',
        text,
      });
    },
  }),

  turnLoose: command({
    input: v.object({ animal: Id }),
    label: (c, _, { animal }) => `Turn ${animalById(c, animal).name} loose`,
    run(c, _, table, { animal }) {
      const bird = animalById(c, animal);
      if (bird.kind !== 'axebeak') refuse('Only an axebeak can feed itself.');
      bird.looseMinutes ??= 0;
      table.tell?.({
        kind: 'animals',
        rule: 'axebeak.care',
        to: 'all',
        text: say`${bird} is turned loose to feed itself.`,
      });
    },
  }),

  meetAxebeak: command({
    input: v.object({}),
    label: () => 'Meet an axebeak',
    run(c, g, table) {
      checkTempers(c);
      const rides = ridesOf(carriers(c, g));
      if (!rides.length) refuse('Nobody is riding an axebeak.');
      passAllOf(c, g, table, greet(c, table, rides), 'halt');
    },
  }),
};
