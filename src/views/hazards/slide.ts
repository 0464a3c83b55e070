import type { Campaign } from '../../rules/state/campaign';
import { diceText } from '../../rules/basics/dice/rolls';
import { beastsInPath } from '../../rules/hazards/avalanche/beasts';
import { surfaceCheck } from '../../rules/play/hazards/avalanche/burial';
import { spotChecks } from '../../rules/hazards/avalanche/loaded';
import type { Slide } from '../../rules/state/hazards/avalanche';
import { tumbleDice, tumbleSave } from '../../rules/play/hazards/avalanche/slide';
import {
  dashFeet,
  dashTowards,
  feetToEdge,
  frontOf,
  isInPath,
  middleOf,
  moveFeet,
  movesAhead,
  nearerSide,
  nextTurn,
  onSlope,
  reachedBy,
  SIDES,
  turnOrder,
  type Placed,
  type Side,
} from '../../rules/hazards/avalanche/slope';
import { isConscious } from '../../rules/party/members';
import { counted, feet, names, percent } from '../../rules/basics/words';
import type { MemberRow } from '../members';
import { why, type Badge } from '../parts';
import { castOf, oddsText } from './cast';
import type { Group } from '../../rules/state/group';
import { chanceToFail } from '../odds';

export interface RunnerView {
  member: MemberRow;
  along: number;
  below: number;
  standing: Badge;
  /** Magic would get them out of something. */
  inPeril: boolean;
}

export interface SlideView extends Pick<
  Slide,
  'kind' | 'widthFeet' | 'lengthFeet' | 'centre' | 'upslopeFeet' | 'round' | 'rounds'
> {
  front: number;
  /** Where each coming move leaves the front. */
  marks: { front: number; label: string }[];
  /** In marching order until the slide is set off, and then in initiative order. The slide's turns have no runner. */
  order: { id: string; initiative: number; taken: boolean; runner: RunnerView | null }[];
  moveText: string;
  turn: {
    id: string;
    name: string;
    dashes: { side: Side; hint: string; nearer: boolean }[];
    hint: string;
  } | null;
  spot: { hint: string; result: Badge | null };
  setOffHint: string;
  partyCentre: number;
  beasts: string[];
}

type Move = ReturnType<typeof movesAhead>[number];

function turnsBefore(slide: Slide, { runner, member }: Placed, move: Move): number {
  const spent = Number(slide.taken.includes(member.id));
  return move.round - slide.round - spent + Number(runner.initiative >= move.count);
}

function carriedBadge(c: Campaign, { runner, member }: Placed): Badge {
  const save = tumbleSave(c, member);
  const surface = surfaceCheck(c, member);
  const awake = isConscious(c, member);
  return {
    text: `Carried ${feet(runner.carriedFeet)}`,
    tone: 'bad',
    icon: 'cold',
    why: why(
      'avalanche.slide',
      `${member.name} is prone in the slide`,
      `So far, this round does ${diceText(tumbleDice(c, runner))} bludgeoning.`,
      awake
        ? `A DC ${save.dc} ${save.title} halves it: ${oddsText(save)}.`
        : 'They cannot save, and will be buried.',
      awake && `When it stops, a DC ${surface.dc} ${surface.title} leaves them on top: ${oddsText(surface)}.`,
    ),
  };
}

function standingOf(c: Campaign, slide: Slide, placed: Placed): Badge {
  const { runner, member } = placed;
  if (runner.state === 'carried') return carriedBadge(c, placed);
  if (!isInPath(slide, runner))
    return { text: runner.state === 'escaped' ? 'Escaped by magic' : 'Clear', tone: 'good', icon: 'shield' };
  const gap = feetToEdge(slide, runner, nearerSide(slide, runner));
  const dash = dashFeet(c, member);
  const dashes = Math.ceil(gap / dash);
  const move = movesAhead(c, slide).find(({ front }) => front >= runner.below);
  const turns = move && slide.round ? turnsBefore(slide, placed, move) : null;
  const doomed = !!move && (!dash || (turns !== null && turns < dashes));
  const needs = dash ? counted(dashes, 'dash', 'dashes') : 'cannot move';
  return {
    text: doomed
      ? `Too late: ${feet(gap)}, ${needs}`
      : move
        ? `${feet(gap)} to safety: ${needs}`
        : 'It will stop short',
    tone: doomed ? 'bad' : 'warn',
    icon: 'warning',
    why: why(
      'avalanche.slide',
      `${member.name} is in its path`,
      `The nearer edge is ${feet(gap)} away, and their dash is ${feet(dash)}.`,
      move
        ? `The slide gets here in round ${move.round}, on count ${move.count}.`
        : 'The slide will stop before it gets here.',
      turns !== null && `They have ${counted(turns, 'turn')} before then.`,
    ),
  };
}

function turnView(c: Campaign, slide: Slide): SlideView['turn'] {
  const turn = slide.round ? nextTurn(c, slide) : undefined;
  if (!turn) return null;
  const { id, placed } = turn;
  if (!placed) {
    const step = moveFeet(c, slide.round);
    const caught = reachedBy(c, slide, frontOf(slide) + step).map(({ member }) => member);
    const hint = caught.length
      ? `Catches ${caught.length > 2 ? caught.length : names(caught)}`
      : `${feet(step)}, reaching nobody new`;
    return { id, name: 'The slide', dashes: [], hint };
  }
  const dashes = SIDES.map((side) => {
    const short = feetToEdge(slide, placed.runner, side) - dashTowards(c, slide, placed, side);
    return {
      side,
      hint: short > 0 ? `${feet(short)} short` : 'Gets clear',
      nearer: side === nearerSide(slide, placed.runner),
    };
  });
  return { id, name: placed.member.name, dashes, hint: standingOf(c, slide, placed).text };
}

function spotView(c: Campaign, g: Group, { spotted }: Slide): SlideView['spot'] {
  const missed = spotChecks(c, g).reduce((chance, test) => chance * chanceToFail(test), 1);
  return {
    hint: `DC ${c.house.hazards.slide.spotDc}, ${percent(1 - missed)} to spot it`,
    result:
      spotted === null
        ? null
        : spotted
          ? { text: 'Spotted', tone: 'good' }
          : { text: 'Nobody has noticed', tone: 'warn' },
  };
}

export function slideView(c: Campaign, g: Group, slide: Slide): SlideView {
  const { kind, widthFeet, lengthFeet, centre, upslopeFeet, round, rounds } = slide;
  const rowOf = castOf(c, g);
  const placed = onSlope(c, slide);
  const runnerView = (one: Placed): RunnerView => ({
    member: rowOf(one.member),
    along: one.runner.along,
    below: one.runner.below,
    standing: standingOf(c, slide, one),
    inPeril: one.runner.state === 'carried' || isInPath(slide, one.runner),
  });
  const inPath = placed.filter(({ runner }) => isInPath(slide, runner)).length;
  return {
    kind,
    widthFeet,
    lengthFeet,
    centre,
    upslopeFeet,
    round,
    rounds,
    front: frontOf(slide),
    marks: movesAhead(c, slide).map((move) => ({
      front: move.front,
      label: `Round ${move.round}, count ${move.count}`,
    })),
    order: turnOrder(c, slide)
      .filter((turn) => round || turn.placed)
      .map(({ id, initiative, placed: one }) => ({
        id,
        initiative,
        taken: slide.taken.includes(id),
        runner: one && runnerView(one),
      })),
    moveText: `The slide runs ${feet(moveFeet(c, round || 1))}`,
    turn: turnView(c, slide),
    spot: spotView(c, g, slide),
    setOffHint: `${inPath || 'Nobody'} in its path`,
    partyCentre: middleOf(placed.map(({ runner }) => runner)),
    beasts: beastsInPath(c, g, slide, movesAhead(c, slide).at(-1)?.front),
  };
}
