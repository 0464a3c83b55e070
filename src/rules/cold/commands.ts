import * as v from 'valibot';
import { command, refuse } from '../command';
import { Id, whole } from '../fields';
import { hurt } from '../party/hit-points';
import { memberById } from '../party/members';
import { WARMTH_POINT } from '../party/schema';
import { names } from '../words';
import { climbOut, fallIn } from './frigid';
import { changeWarmth } from './warmth';
import { warmUp } from './warm-up';

const Members = v.object({ members: v.pipe(v.array(Id), v.minLength(1, 'Choose at least one member.')) });

export const coldCommands = {
  fallIntoWater: command({
    input: Members,
    label: (c, { members }) => `${names(members.map((id) => memberById(c, id)))} into the water`,
    run(c, table, { members }) {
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
    run(c, table, { members }) {
      for (const id of members) climbOut(table, memberById(c, id));
    },
  }),

  warmUp: command({
    input: v.object({ byFire: v.boolean() }),
    label: () => 'Warm up',
    run: (c, table, { byFire }) => warmUp(c, table, byFire),
  }),

  takeFireDamage: command({
    input: v.object({ member: Id, damage: whole(1, 999) }),
    label: (c, { member }) => `Scorch ${memberById(c, member).name}`,
    run(c, table, { member: id, damage }) {
      const member = memberById(c, id);
      if (member.dead) refuse(`${member.name} is dead.`);
      const { warmth } = member;
      changeWarmth(c, table, member, damage * WARMTH_POINT);
      table.tell?.({
        kind: 'cold',
        rule: 'cold.warmth',
        who: [member],
        text: `${member.name} takes ${damage} fire damage${member.warmth > warmth ? ', and is the warmer for it' : ''}.`,
      });
      hurt(c, table, member, damage);
    },
  }),
};
