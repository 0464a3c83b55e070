import * as v from 'valibot';
import type { Campaign } from '../../campaign';
import { command, refuse } from '../../command';
import { Id, whole } from '../../fields';
import { memberById } from '../../party/members';
import { ROUND_SECONDS, sceneOf } from '../scene';
import { trapped } from './burial';
import { tollOf } from './ending';
import { loadSlope, setOff, spotSlope } from './loaded';
import { dig, free, openSectors, rescuers, settleRescue } from './rescue';
import { Feet, MOST_SECTORS, SlideRounds, SlideWidth, Upslope, type Runner, type Slide } from './schema';
import { stopSlide, takeTurn } from './slide';
import { nextTurn, onSlope, SIDES } from './slope';

function loaded(c: Campaign): Slide {
  const slide = sceneOf(c, 'slide');
  return slide.round ? refuse('The slide is already moving.') : slide;
}

function moving(c: Campaign): Slide {
  const slide = sceneOf(c, 'slide');
  return slide.round ? slide : refuse('Set the slide off first.');
}

function runnerOf(c: Campaign, slide: Slide, id: string): Runner {
  const placed = onSlope(c, slide).find(({ member }) => member.id === id);
  return placed?.runner ?? refuse(`${memberById(c, id).name} is not on the slope.`);
}

export const avalancheCommands = {
  loadSlope: command({
    input: v.object({
      from: v.picklist(['lead', 'rear', 'party']),
      upslopeFeet: Upslope,
      widthFeet: v.optional(v.nullable(SlideWidth), null),
      rounds: v.optional(v.nullable(SlideRounds), null),
    }),
    label: () => 'Load the slope',
    run: loadSlope,
  }),

  spotSlope: command({
    input: v.object({}),
    label: () => 'Look at the slope',
    run: (c, table) => spotSlope(c, table, loaded(c)),
  }),

  changeSlide: command({
    input: v.partial(
      v.object({ centre: Feet, upslopeFeet: Upslope, widthFeet: SlideWidth, rounds: SlideRounds }),
    ),
    label: () => 'Change the slide',
    run(c, _, wanted) {
      const slide = sceneOf(c, 'slide');
      const { centre = slide.centre, upslopeFeet = slide.upslopeFeet } = wanted;
      const { widthFeet = slide.widthFeet, rounds = slide.rounds } = wanted;
      if (rounds < slide.round) refuse(`It is already in round ${slide.round}.`, 'rounds');
      for (const runner of slide.runners.filter(({ state }) => state === 'carried')) {
        runner.along += centre - slide.centre;
        runner.below -= upslopeFeet - slide.upslopeFeet;
      }
      Object.assign(slide, { centre, upslopeFeet, widthFeet, rounds });
    },
  }),

  /** Moving someone who is being carried puts them back on their feet. */
  placeOnSlope: command({
    input: v.object({ member: Id, along: Feet, below: Feet }),
    label: (c, { member }) => `Move ${memberById(c, member).name}`,
    run(c, _, { member, along, below }) {
      Object.assign(runnerOf(c, sceneOf(c, 'slide'), member), { along, below, state: 'afoot' });
    },
  }),

  setOffSlide: command({
    input: v.object({}),
    label: () => 'Set off the avalanche',
    run: (c, table) => setOff(c, table, loaded(c)),
  }),

  takeSlideTurn: command({
    input: v.object({ side: v.optional(v.picklist([...SIDES, 'stay'])) }),
    label(c) {
      const member = nextTurn(c, moving(c))?.placed?.member;
      return member ? `${member.name}’s turn` : 'The slide moves';
    },
    run: (c, table, { side }) => takeTurn(c, table, moving(c), side),
  }),

  runSlideRound: command({
    input: v.object({}),
    label: (c) => `Round ${moving(c).round} of the slide`,
    run(c, table) {
      const slide = moving(c);
      const { round } = slide;
      while (c.hazards.scene === slide && slide.round === round) takeTurn(c, table, slide);
    },
  }),

  stopSlide: command({
    input: v.object({}),
    label: () => 'Stop the slide',
    run: (c, table) => stopSlide(c, table, moving(c)),
  }),

  escapeByMagic: command({
    input: v.object({ member: Id }),
    label: (c, { member }) => `Free ${memberById(c, member).name} by magic`,
    run(c, table, { member: id }) {
      const member = memberById(c, id);
      const how = 'escaped by magic';
      table.tell?.({
        kind: 'hazard',
        rule: 'avalanche.burial',
        who: [member],
        text: `${member.name} escapes by magic.`,
      });
      if (c.hazards.scene?.kind !== 'rescue') {
        const slide = moving(c);
        runnerOf(c, slide, id).state = 'escaped';
        tollOf(slide, member).fate = how;
        return;
      }
      const rescue = c.hazards.scene;
      if (!trapped(c, rescue).some((one) => one.member === member))
        refuse(`${member.name} is not in the snow.`);
      free(rescue, member, how);
      settleRescue(c, table, rescue);
    },
  }),

  sendRescuers: command({
    input: v.object({ members: v.array(Id), sector: whole(0, MOST_SECTORS) }),
    label: (_, { sector }) => `Search sector ${sector + 1}`,
    run(c, _, { members, sector }) {
      const rescue = sceneOf(c, 'rescue');
      if (!openSectors(rescue).includes(sector)) refuse('Choose a sector that has not been searched.');
      for (const member of members.map((id) => memberById(c, id))) {
        if (!rescuers(c, rescue).includes(member)) refuse(`${member.name} cannot dig.`);
        rescue.orders[member.id] = sector;
      }
    },
  }),

  splitRescuers: command({
    input: v.object({}),
    label: () => 'Split up',
    run(c) {
      const rescue = sceneOf(c, 'rescue');
      const open = openSectors(rescue);
      rescuers(c, rescue).forEach(({ id }, index) => (rescue.orders[id] = open[index % open.length] ?? 0));
    },
  }),

  digOut: command({
    input: v.object({ until: v.picklist(['round', 'news', 'end']) }),
    label: (_, { until }) => ({ round: 'Dig for a round', news: 'Dig', end: 'Run the rescue' })[until],
    run(c, table, { until }) {
      const rescue = sceneOf(c, 'rescue');
      do dig(c, table, rescue, until === 'round' ? ROUND_SECONDS : Infinity);
      while (until === 'end' && c.hazards.scene && !table.stopped);
    },
  }),
};
