import type { Campaign } from '../../state/campaign';
import { isConscious, memberOnTrip } from '../../party/members';
import type { Member } from '../../state/party';
import { speedOf } from '../../travel/stride';
import { unaided } from '../rolls';
import type { Runner, Slide } from '../../state/hazards/avalanche';

const COUNTS = [10, 0] as const;
export const SIDES = ['back', 'ahead'] as const;
export type Side = (typeof SIDES)[number];

/** A dash that has ground to spare stops this far past the edge. */
const MARGIN_FEET = 10;

export interface Placed {
  runner: Runner;
  member: Member;
}

/** The runners who are still on the trip. */
export function onSlope(c: Campaign, slide: Slide): Placed[] {
  return slide.runners.flatMap((runner) => {
    const member = memberOnTrip(c, runner.member);
    return member ? [{ runner, member }] : [];
  });
}

export function middleOf(runners: readonly Runner[]): number {
  const places = runners.map((runner) => runner.along);
  return places.length ? Math.round((Math.min(...places) + Math.max(...places)) / 2) : 0;
}

/** In feet below the line of march. */
export function frontOf(slide: Slide): number {
  return slide.ranFeet - slide.upslopeFeet;
}

export function moveFeet(c: Campaign, round: number): number {
  const { first, second, later } = c.house.hazards.slide.moveFeet;
  return [first, second][round - 1] ?? later;
}

export function feetToEdge(slide: Slide, runner: Runner, side: Side): number {
  const offset = runner.along - slide.centre;
  return Math.ceil(slide.widthFeet / 2 + (side === 'ahead' ? -offset : offset));
}

export function nearerSide(slide: Slide, runner: Runner): Side {
  return runner.along > slide.centre ? 'ahead' : 'back';
}

/** The very edge is clear, and so is the ground that the slide has left behind. */
export function isInPath(slide: Slide, runner: Runner): boolean {
  return (
    runner.state === 'afoot' &&
    feetToEdge(slide, runner, nearerSide(slide, runner)) > 0 &&
    runner.below >= frontOf(slide) - slide.lengthFeet
  );
}

/** Whom the slide catches if its front runs that far. */
export function reachedBy(c: Campaign, slide: Slide, front: number): Placed[] {
  return onSlope(c, slide).filter(({ runner }) => isInPath(slide, runner) && runner.below <= front);
}

export function dashFeet(c: Campaign, member: Member): number {
  return 2 * speedOf(unaided(c, member), member).feet;
}

/** How far a dash towards one side takes them. */
export function dashTowards(c: Campaign, slide: Slide, { runner, member }: Placed, side: Side): number {
  return Math.min(dashFeet(c, member), feetToEdge(slide, runner, side) + MARGIN_FEET);
}

/** A member's turn, or one of the slide's two. */
export interface Turn {
  id: string;
  initiative: number;
  placed: Placed | null;
}

/** The slide loses ties, as a lair does. */
export function turnOrder(c: Campaign, slide: Slide): Turn[] {
  return [
    ...onSlope(c, slide).map((placed) => ({
      id: placed.member.id,
      initiative: placed.runner.initiative,
      placed,
    })),
    ...COUNTS.map((count) => ({ id: `count-${count}`, initiative: count, placed: null })),
  ].toSorted((a, b) => b.initiative - a.initiative);
}

/** Those who are clear, carried or down have nothing to decide. */
export function nextTurn(c: Campaign, slide: Slide): Turn | undefined {
  return turnOrder(c, slide).find(
    ({ id, placed }) =>
      !slide.taken.includes(id) &&
      (!placed || (isInPath(slide, placed.runner) && isConscious(c, placed.member))),
  );
}

/** The slide's moves that are still to come, with where each leaves the front. */
export function movesAhead(c: Campaign, slide: Slide): { round: number; count: number; front: number }[] {
  const moves = [];
  let front = frontOf(slide);
  for (let round = Math.max(1, slide.round); round <= slide.rounds; round++) {
    for (const count of COUNTS) {
      if (round === slide.round && slide.taken.includes(`count-${count}`)) continue;
      front += moveFeet(c, round);
      moves.push({ round, count, front });
    }
  }
  return moves;
}
