import * as v from 'valibot';
import { command } from '../../state/command';
import { Id, whole } from '../../basics/fields';
import { hurt } from '../../party/hit-points';
import { memberById } from '../../party/members';
import { WARMTH_POINT } from '../../state/party';
import { names } from '../../basics/words';
import { climbOut, fallIn } from '../../cold/frigid';
import { changeWarmth } from '../../cold/warmth';
import { warmUp } from './warm-up';
import { refuse } from '../../basics/refusal';
import { say } from '../../basics/sentences';
import { withFigures } from '../../party/figures';

const Members = v.object({ members: v.pipe(v.array(Id), v.minLength(1, 'Choose at least one member.')) });

export const coldCommands = {
  fallIntoWater: command({
    input: Members,
    label: (c, _, { members }) => `${names(members.map((id) => memberById(c, id)))} into the water`,
    run(c, _, table, { members }) {
      for (const member of members.map((id) => memberById(c, id))) {
        if (member.dead || member.away) refuse(`${member.name} is not on the trip.`);
        fallIn(table, member);
      }
      // The DM has just said so, and needs no notice of it.
      table.stopped = null;
    },
  }),

  climbOut: command({
    input: Members,
    label: () => 'Out of the water',
    run(c, _, table, { members }) {
      for (const id of members) climbOut(table, memberById(c, id));
    },
  }),

  warmUp: command({
    input: v.object({ byFire: v.boolean() }),
    label: () => 'Warm up',
    run: (c, g, table, { byFire }) => warmUp(c, g, table, byFire),
  }),

  takeFireDamage: command({
    input: v.object({ member: Id, damage: whole(1, 999) }),
    label: (c, _, { member }) => `Scorch ${memberById(c, member).name}`,
    run(c, _, table, { member: id, damage }) {
      const member = memberById(c, id);
      if (member.dead) refuse(`${member.name} is dead.`);
      const { warmth } = member;
      changeWarmth(c, table, member, damage * WARMTH_POINT);
      const warmer = member.warmth > warmth ? ', and is the warmer for it' : '';
      table.tell?.({
        kind: 'cold',
        rule: 'cold.warmth',
        who: [member],
        to: 'all',
        ...withFigures(
          member,
          say`${member} takes ${damage} fire damage${warmer}.`,
          say`${member} is scorched${warmer}.`,
        ),
      });
      hurt(c, table, member, damage);
    },
  }),
};
