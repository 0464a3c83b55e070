import * as v from 'valibot';
import { command } from '../../state/command';
import { amount, Id, Name } from '../../basics/fields';
import { memberById } from '../../party/members';
import { inTown } from '../../map/whereabouts';
import { errandFor } from '../../camp/errands';
import { woodDc, forageDc, stowKill } from '../../camp/gathering';
import { makeCamp } from '../../camp/pitch';
import { Camp, FIRE_PLANS, JOBS, Region, SHELTER_KINDS, SHELTER_NAMES, SITES, KILLS } from '../../state/camp';
import { chooseShelter } from '../../camp/shelter';
import { anyoneHasAJob, shiftMinutesLeft } from '../../camp/work';
import { refuse } from '../../basics/refusal';
import { minutesUntilBedtime } from '../../camp/bedtime';
import { doJobs, passEvening } from './evening';
import { refillAtHaven } from '../../map/havens';
import { say } from '../../basics/sentences';
import { partyWord } from '../../state/group';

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
    run(c, g, table) {
      if (inTown(c, g)) refuse(`The ${partyWord(c, g)} is in town, and needs no camp.`);
      makeCamp(c, g, table);
    },
  }),

  passEvening: command({
    input: v.object({}),
    label: () => 'Pass the evening',
    run(c, g, table) {
      if (!minutesUntilBedtime(c)) refuse('It is bedtime already.');
      passEvening(c, g, table);
    },
  }),

  setSite: command({
    input: v.object({ site: v.picklist(SITES) }),
    label: () => 'Change the camp site',
    run(_, g, table, { site }) {
      g.camp.site = site;
      table.tell?.({
        kind: 'camp',
        rule: 'camp.shelter',
        to: 'all',
        text: `The camp site: ${SHELTER_NAMES[site].toLowerCase()}.`,
      });
    },
  }),

  chooseShelter: command({
    input: v.object({ member: Id, shelter: v.nullable(v.picklist(SHELTER_KINDS)) }),
    label: (c, _, { member }) => `Move ${memberById(c, member).name}’s bed`,
    run(c, _, table, { member: id, shelter }) {
      const member = memberById(c, id);
      chooseShelter(c, member, shelter);
      const where = shelter ? SHELTER_NAMES[shelter].toLowerCase() : 'the best that is free';
      table.tell?.({
        kind: 'camp',
        rule: 'camp.shelter',
        who: [member],
        to: 'all',
        text: say`${member}’s shelter: ${where}.`,
      });
    },
  }),

  setFire: command({
    input: v.object({ plan: v.picklist(FIRE_PLANS), poundsAnHour: Camp.entries.fire.entries.poundsAnHour }),
    label: () => 'Change the fire',
    run(c, g, table, { plan, poundsAnHour }) {
      Object.assign(g.camp.fire, { plan, poundsAnHour });
      const rate =
        plan === 'none' || plan === 'needed' || !c.house.countFirewood
          ? ''
          : say`, on ${{ pounds: poundsAnHour }} of wood an hour`;
      table.tell?.({ kind: 'camp', rule: 'camp.fire', to: 'all', text: say`${FIRE_ORDERS[plan]}${rate}.` });
    },
  }),

  setJob: command({
    input: v.object({ member: Id, job: v.picklist(JOBS) }),
    label: (c, _, { member }) => `Change ${memberById(c, member).name}’s job`,
    run(c, _g, _, { member, job }) {
      Object.assign(memberById(c, member), { job, jobMinutes: 0 });
    },
  }),

  setShift: command({
    input: v.object({ minutes: Camp.entries.shiftMinutes }),
    label: () => 'Change how long the jobs take',
    run(_c, g, _, { minutes }) {
      g.camp.shiftMinutes = minutes;
    },
  }),

  doJobs: command({
    input: v.object({}),
    label: () => 'Do the jobs',
    run(c, g, table) {
      if (!anyoneHasAJob(c, g) && !errandFor(c, g)) refuse('Give someone a job first.');
      doJobs(c, g, table, shiftMinutesLeft(c, g));
    },
  }),

  describeRegion: command({
    input: v.object({ ...Region.entries, haven: v.boolean() }),
    label: () => 'Describe the country',
    run(c, g, table, { haven, ...region }) {
      g.region = region;
      g.camp.haven = haven;
      const text = `The DM rules on this country: wood at DC ${woodDc(c, g)}, food at DC ${forageDc(c, g)}${region.forageAdvantage ? ' with advantage' : ''}${haven ? ', and this camp is a haven' : ''}.`;
      table.tell?.({ kind: 'ruling', to: 'dm', text });
      refillAtHaven(c, g, table);
    },
  }),

  enterKill: command({
    input: v.object({ name: Name, pounds: amount(0.1, 100_000, 'pounds'), quality: v.picklist(KILLS) }),
    label: (_, _g, { name }) => `Enter a kill: ${name}`,
    run(c, g, table, { name, pounds: lb, quality }) {
      stowKill(c, g, name, lb, quality);
      table.tell?.({
        kind: 'camp',
        rule: 'camp.hunting',
        to: 'all',
        weight: 'notable',
        beat: { deed: 'won', name: `the meat of ${name}` },
        text: say`The ${partyWord(c, g)} butchers ${{ name }}: ${{ pounds: lb }} of ${quality} meat.`,
      });
    },
  }),
};
