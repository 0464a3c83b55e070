import * as v from 'valibot';
import type { Campaign } from '../../../state/campaign';
import { command } from '../../../state/command';
import { Id, whole } from '../../../basics/fields';
import { memberById } from '../../../party/members';
import { ROUND_SECONDS, sceneOf } from '../../../hazards/scene';
import { trapped } from './burial';
import { tollOf } from './ending';
import { loadSlope, setOff, spotSlope } from '../../../hazards/avalanche/loaded';
import { dig, free, openSectors, rescuers, settleRescue } from './rescue';
import {
  Feet,
  MOST_SECTORS,
  SlideRounds,
  SlideWidth,
  Upslope,
  type Runner,
  type Slide,
} from '../../../state/hazards/avalanche';
import { stopSlide, takeTurn } from './slide';
import { nextTurn, onSlope, SIDES } from '../../../hazards/avalanche/slope';
import { refuse } from '../../../basics/refusal';
import type { Group } from '../../../state/group';
import { say } from '../../../basics/sentences';

function loaded(g: Group): Slide {
  const slide = sceneOf(g, 'slide');
  return slide.round ? refuse('The slide is already moving.') : slide;
}

function moving(g: Group): Slide {
  const slide = sceneOf(g, 'slide');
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
    run: (c, g, table) => spotSlope(c, g, table, loaded(g)),
  }),

  changeSlide: command({
    input: v.partial(
      v.object({ centre: Feet, upslopeFeet: Upslope, widthFeet: SlideWidth, rounds: SlideRounds }),
    ),
    label: () => 'Change the slide',
    run(_c, g, _, wanted) {
      const slide = sceneOf(g, 'slide');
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
    label: (c, _, { member }) => `Move ${memberById(c, member).name}`,
    run(c, g, _, { member, along, below }) {
      Object.assign(runnerOf(c, sceneOf(g, 'slide'), member), { along, below, state: 'afoot' });
    },
  }),

  setOffSlide: command({
    input: v.object({}),
    label: () => 'Set off the avalanche',
    run: (c, g, table) => setOff(c, g, table, loaded(g)),
  }),

  takeSlideTurn: command({
    input: v.object({ side: v.optional(v.picklist([...SIDES, 'stay'])) }),
    label(c, g) {
      const member = nextTurn(c, moving(g))?.placed?.member;
      return member ? `${member.name}’s turn` : 'The slide moves';
    },
    run: (c, g, table, { side }) => takeTurn(c, g, table, moving(g), side),
  }),

  runSlideRound: command({
    input: v.object({}),
    label: (_, g) => `Round ${moving(g).round} of the slide`,
    run(c, g, table) {
      const slide = moving(g);
      const { round } = slide;
      while (g.hazards.scene === slide && slide.round === round) takeTurn(c, g, table, slide);
    },
  }),

  stopSlide: command({
    input: v.object({}),
    label: () => 'Stop the slide',
    run: (c, g, table) => stopSlide(c, g, table, moving(g)),
  }),

  escapeByMagic: command({
    input: v.object({ member: Id }),
    label: (c, _, { member }) => `Free ${memberById(c, member).name} by magic`,
    run(c, g, table, { member: id }) {
      const member = memberById(c, id);
      const how = 'escaped by magic';
      table.tell?.({
        kind: 'hazard',
        rule: 'avalanche.burial',
        who: [member],
        to: 'all',
        weight: 'notable',
        text: say`${member} escapes by magic.`,
      });
      if (g.hazards.scene?.kind !== 'rescue') {
        const slide = moving(g);
        runnerOf(c, slide, id).state = 'escaped';
        tollOf(slide, member).fate = how;
        return;
      }
      const rescue = g.hazards.scene;
      if (!trapped(c, rescue).some((one) => one.member === member))
        refuse(`${member.name} is not in the snow.`);
      free(rescue, member, how);
      settleRescue(c, g, table, rescue);
    },
  }),

  sendRescuers: command({
    input: v.object({ members: v.array(Id), sector: whole(0, MOST_SECTORS) }),
    label: (_, _g, { sector }) => `Search sector ${sector + 1}`,
    run(c, g, _, { members, sector }) {
      const rescue = sceneOf(g, 'rescue');
      if (!openSectors(rescue).includes(sector)) refuse('Choose a sector that has not been searched.');
      for (const member of members.map((id) => memberById(c, id))) {
        if (!rescuers(c, g, rescue).includes(member)) refuse(`${member.name} cannot dig.`);
        rescue.orders[member.id] = sector;
      }
    },
  }),

  splitRescuers: command({
    input: v.object({}),
    label: () => 'Split up',
    run(c, g) {
      const rescue = sceneOf(g, 'rescue');
      const open = openSectors(rescue);
      rescuers(c, g, rescue).forEach(({ id }, index) => (rescue.orders[id] = open[index % open.length] ?? 0));
    },
  }),

  digOut: command({
    input: v.object({ until: v.picklist(['round', 'news', 'end']) }),
    label: (_, _g, { until }) => ({ round: 'Dig for a round', news: 'Dig', end: 'Run the rescue' })[until],
    run(c, g, table, { until }) {
      const rescue = sceneOf(g, 'rescue');
      do dig(c, g, table, rescue, until === 'round' ? ROUND_SECONDS : Infinity);
      while (until === 'end' && g.hazards.scene && !table.stopped);
    },
  }),
};
