import * as v from 'valibot';
import { command, refuse } from '../command';
import { Id, whole } from '../fields';
import { ableMembers, memberById } from '../party/members';
import { passTime } from '../time/pass-time';
import { halt, minutesUntilBedtime } from '../travel/day';
import { inTown } from '../travel/whereabouts';
import { counted, pounds } from '../words';
import { BUILD_MINUTES } from './building';
import { makeCamp } from './pitch';
import { Camp, FIRE_PLANS, SHELTER_KINDS, SHELTER_NAMES, SITES, WORKS } from './schema';
import { chooseShelter } from './shelter';

const IN_TOWN = 'The party is in town, and needs no camp.';
const FIRE_ORDERS = {
  none: 'No fire is kept',
  night: 'A fire is kept through long rests',
  now: 'A fire is kept whenever they are in camp',
};

export const campCommands = {
  makeCamp: command({
    input: v.object({}),
    label: () => 'Make camp',
    run(c, table) {
      if (inTown(c)) refuse(IN_TOWN);
      makeCamp(c, table);
    },
  }),

  passEvening: command({
    input: v.object({}),
    label: () => 'Pass the evening',
    run(c, table) {
      const minutes = minutesUntilBedtime(c) || refuse('It is bedtime already.');
      makeCamp(c, table);
      halt(c, table, minutes);
    },
  }),

  setSite: command({
    input: v.object({ site: v.picklist(SITES) }),
    label: () => 'Change the camp site',
    run(c, table, { site }) {
      c.camp.site = site;
      table.tell?.({
        kind: 'camp',
        rule: 'camp.shelter',
        text: `The camp site: ${SHELTER_NAMES[site].toLowerCase()}.`,
      });
    },
  }),

  chooseShelter: command({
    input: v.object({ member: Id, shelter: v.nullable(v.picklist(SHELTER_KINDS)) }),
    label: (c, { member }) => `Move ${memberById(c, member).name}’s bed`,
    run(c, table, { member: id, shelter }) {
      const member = memberById(c, id);
      chooseShelter(c, member, shelter);
      const where = shelter ? SHELTER_NAMES[shelter].toLowerCase() : 'the best that is free';
      table.tell?.({
        kind: 'camp',
        rule: 'camp.shelter',
        who: [member],
        text: `${member.name}’s shelter: ${where}.`,
      });
    },
  }),

  setFire: command({
    input: v.object({ plan: v.picklist(FIRE_PLANS), poundsAnHour: Camp.entries.fire.entries.poundsAnHour }),
    label: () => 'Change the fire',
    run(c, table, { plan, poundsAnHour }) {
      Object.assign(c.camp.fire, { plan, poundsAnHour });
      const rate = plan === 'none' ? '' : `, on ${pounds(poundsAnHour)} of wood an hour`;
      table.tell?.({ kind: 'camp', rule: 'camp.fire', text: `${FIRE_ORDERS[plan]}${rate}.` });
    },
  }),

  build: command({
    input: v.object({ kind: v.picklist(WORKS), count: v.optional(whole(1, 30), 1) }),
    label: (_, { kind, count }) =>
      kind === 'windbreak' ? 'Build a windbreak' : `Dig ${counted(count, 'snow cave')}`,
    run(c, table, { kind, count }) {
      if (inTown(c)) refuse(IN_TOWN);
      const builders = ableMembers(c).length;
      if (!builders) refuse('Nobody is fit to build.');
      makeCamp(c, table);
      // Each member can dig a cave of their own at the same time.
      const minutesLeft = BUILD_MINUTES[kind] * Math.ceil(count / builders);
      if (c.camp.work?.kind !== kind) c.camp.work = { kind, count, minutesLeft };
      passTime(c, table, c.camp.work.minutesLeft, 'camp');
    },
  }),
};
