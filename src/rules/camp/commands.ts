import * as v from 'valibot';
import { command, refuse } from '../command';
import { amount, Id, Name } from '../fields';
import { memberById } from '../party/members';
import { refillAtHaven } from '../rest/limits';
import { minutesUntilBedtime } from '../travel/day';
import { inTown } from '../travel/whereabouts';
import { pounds } from '../words';
import { errandFor } from './errands';
import { forageDc, KILLS, stowKill } from './gathering';
import { makeCamp } from './pitch';
import { Camp, FIRE_PLANS, JOBS, Region, SHELTER_KINDS, SHELTER_NAMES, SITES } from './schema';
import { chooseShelter } from './shelter';
import { anyoneHasAJob, doJobs, passEvening, shiftMinutesLeft } from './work';

const IN_TOWN = 'The party is in town, and needs no camp.';
const FIRE_ORDERS = {
  needed: 'A fire is kept whenever it is needed',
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
      if (!minutesUntilBedtime(c)) refuse('It is bedtime already.');
      passEvening(c, table);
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
      const rate =
        plan === 'none' || plan === 'needed' || !c.house.countFirewood
          ? ''
          : `, on ${pounds(poundsAnHour)} of wood an hour`;
      table.tell?.({ kind: 'camp', rule: 'camp.fire', text: `${FIRE_ORDERS[plan]}${rate}.` });
    },
  }),

  setJob: command({
    input: v.object({ member: Id, job: v.picklist(JOBS) }),
    label: (c, { member }) => `Change ${memberById(c, member).name}’s job`,
    run(c, _, { member, job }) {
      Object.assign(memberById(c, member), { job, jobMinutes: 0 });
    },
  }),

  setShift: command({
    input: v.object({ minutes: Camp.entries.shiftMinutes }),
    label: () => 'Change how long the jobs take',
    run(c, _, { minutes }) {
      c.camp.shiftMinutes = minutes;
    },
  }),

  doJobs: command({
    input: v.object({}),
    label: () => 'Do the jobs',
    run(c, table) {
      if (!anyoneHasAJob(c) && !errandFor(c)) refuse('Give someone a job first.');
      doJobs(c, table, shiftMinutesLeft(c));
    },
  }),

  describeRegion: command({
    input: v.object({ ...Region.entries, haven: v.boolean() }),
    label: () => 'Describe the country',
    run(c, table, { haven, ...region }) {
      c.region = region;
      c.camp.haven = haven;
      const text = `The DM rules on this country: wood at DC ${region.woodDc ?? c.house.dcs.firewood}, food at DC ${forageDc(c)}${region.forageAdvantage ? ' with advantage' : ''}${haven ? ', and this camp is a haven' : ''}.`;
      table.tell?.({ kind: 'ruling', text });
      refillAtHaven(c, table);
    },
  }),

  enterKill: command({
    input: v.object({ name: Name, pounds: amount(0.1, 100_000), quality: v.picklist(KILLS) }),
    label: (_, { name }) => `Enter a kill: ${name}`,
    run(c, table, { name, pounds: lb, quality }) {
      stowKill(c, name, lb, quality);
      table.tell?.({
        kind: 'camp',
        rule: 'camp.hunting',
        text: `The party butchers ${name}: ${pounds(lb)} of ${quality} meat.`,
      });
    },
  }),
};
