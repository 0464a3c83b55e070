import type { Campaign } from '../../state/campaign';
import { abilityCheck, check, type MemberTest } from '../../checks/checks';
import { namedRecords } from '../../basics/dice/results';
import type { DiceRoll } from '../../basics/dice/rolls';
import { ableMembers, isConscious, travellers } from '../../party/members';
import type { Member } from '../../state/party';
import { counted, feet, miles } from '../../basics/words';
import { unaided } from '../rolls';
import { checkStage } from '../scene';
import { placeBeasts } from './beasts';
import type { Runner, Slide } from '../../state/hazards/avalanche';
import { middleOf, onSlope } from './slope';
import { refuse } from '../../basics/refusal';
import type { Table } from '../../state/table';
import type { Group } from '../../state/group';
import { say } from '../../basics/sentences';

const FEET_A_PIP = 100;

export interface SlopePlan {
  from: 'lead' | 'rear' | 'party';
  upslopeFeet: number;
  /** Null leaves it to the dice. */
  widthFeet: number | null;
  rounds: number | null;
}

function lineUp(c: Campaign, g: Group): Runner[] {
  const marchers = travellers(c, g);
  return marchers.map((member, place) => ({
    member: member.id,
    along: 0 - place * c.house.hazards.slide.spacingFeet,
    below: 0,
    initiative: 0,
    state: 'afoot',
    carriedFeet: 0,
    roundFeet: 0,
    owesSave: false,
  }));
}

function slopeRoll(id: string, name: string, sides: number, note: string): DiceRoll {
  const why = 'The size and place of the slide.';
  return {
    rule: 'avalanche.slide',
    who: { id, name },
    roller: 'dm',
    title: name,
    why,
    note,
    count: 1,
    sides,
    bonus: 0,
  };
}

export function loadSlope(c: Campaign, g: Group, table: Table, plan: SlopePlan): void {
  checkStage(c, g);
  const { widthDie, offsetDie, roundsDie, lengthFeet } = c.house.hazards.slide;
  const rolled = table.roll([
    ...(plan.widthFeet ? [] : [slopeRoll('width', 'Width', widthDie, `× ${feet(FEET_A_PIP)}`)]),
    ...(plan.from === 'party'
      ? []
      : [slopeRoll('offset', 'Distance', offsetDie, `× ${feet(FEET_A_PIP)} to its centre`)]),
    ...(plan.rounds ? [] : [slopeRoll('rounds', 'Rounds', roundsDie, 'How long it runs')]),
  ]);
  const face = (id: string): number => rolled.find(({ asked }) => asked.who.id === id)?.total ?? 0;
  const runners = lineUp(c, g);
  const offset = face('offset') * FEET_A_PIP;
  const slide: Slide = {
    kind: 'slide',
    widthFeet: plan.widthFeet ?? face('width') * FEET_A_PIP,
    lengthFeet,
    centre: { lead: offset, rear: (runners.at(-1)?.along ?? 0) - offset, party: middleOf(runners) }[
      plan.from
    ],
    upslopeFeet: plan.upslopeFeet,
    rounds: plan.rounds ?? face('rounds'),
    spotted: null,
    round: 0,
    ranFeet: 0,
    taken: [],
    runners,
    tolls: {},
    beasts: [],
  };
  g.hazards.scene = slide;
  table.tell?.({
    kind: 'hazard',
    rule: 'avalanche.slide',
    to: 'dm',
    weight: 'notable',
    rolls: rolled.map(({ record }) => record),
    text: say`A slope ${{ feet: slide.widthFeet }} wide is ready to slide, for ${counted(slide.rounds, 'round')}.`,
  });
}

export function spotChecks(c: Campaign, g: Group): MemberTest[] {
  const why = `To spot a loaded slope, from up to ${miles(1)} away. One success is enough.`;
  const call = { rule: 'avalanche.slide', dc: c.house.hazards.slide.spotDc, why } as const;
  return ableMembers(c, g).map((member) => check(c, member, 'nature', call));
}

export function spotSlope(c: Campaign, g: Group, table: Table, slide: Slide): void {
  const results = table.test(spotChecks(c, g));
  if (!results.length) refuse('Nobody is able to look.');
  const who = results.filter(({ passed }) => passed).map(({ asked }) => asked.who);
  slide.spotted = who.length > 0;
  table.tell?.({
    kind: 'hazard',
    rule: 'avalanche.slide',
    who,
    to: slide.spotted ? 'all' : 'dm',
    weight: 'notable',
    rolls: namedRecords(results),
    text: slide.spotted
      ? say`${who} can see that the slope is loaded.`
      : 'Nobody sees that the slope is loaded.',
  });
}

function initiative(c: Campaign, member: Member): MemberTest {
  const call = { rule: 'avalanche.slide', dc: null, why: 'The slide moves on counts 10 and 0.' } as const;
  return { ...abilityCheck(unaided(c, member), member, 'dex', call), title: 'Initiative' };
}

export function setOff(c: Campaign, g: Group, table: Table, slide: Slide): void {
  table.tell?.({
    kind: 'hazard',
    rule: 'avalanche.slide',
    to: 'all',
    weight: 'turning',
    text: 'The slope cracks, and the snow lets go.',
  });
  const awake = onSlope(c, slide).filter(({ member }) => isConscious(c, member));
  const results = table.test(awake.map(({ runner, member }) => ({ ...initiative(c, member), runner })));
  for (const { asked, total, record } of results) {
    asked.runner.initiative = total;
    const text = say`${asked.who} acts on initiative ${total}.`;
    table.tell?.({
      kind: 'hazard',
      rule: 'avalanche.slide',
      who: [asked.who],
      rolls: [record],
      to: 'all',
      weight: 'notable',
      text,
    });
  }
  slide.beasts = placeBeasts(c, g, slide);
  slide.round = 1;
}
