import type { Campaign } from '../campaign';
import { burdenOf, canWalk } from '../gear/load';
import { holds } from '../gear/stock';
import { ableMembers } from '../party/members';
import type { Member } from '../party/schema';
import { best } from '../sums';
import { names } from '../words';
import { STEPS_A_MILE, type Terrain } from './schema';
import { terrainAhead } from './whereabouts';

const CRAWL_FEET = 5;

export interface Speed {
  feet: number;
  /** What has slowed them. */
  reasons: string[];
}

export function speedOf(c: Campaign, member: Member): Speed {
  if (!canWalk(c, member)) return { feet: 0, reasons: ['cannot walk'] };
  const level = member.exhaustion.length;
  const { over, feetLost, carrying } = burdenOf(c, member);
  const reasons: string[] = [];
  let feet = member.speedFeet;
  if (over || feetLost) {
    reasons.push(carrying.length ? `carrying ${names(carrying)}` : over ? 'overloaded' : 'encumbered');
    feet -= feetLost;
  }
  if (level >= (c.house.ladder === '2024' ? 1 : 2)) {
    reasons.push(`exhaustion ${level}`);
    feet = c.house.ladder === '2024' ? feet - 5 * level : Math.floor(feet / 2);
  }
  // No load slows a walker past the crawl of one who is over capacity.
  return { feet: over ? CRAWL_FEET : feetLost ? Math.max(CRAWL_FEET, feet) : feet, reasons };
}

export interface Walker extends Speed {
  member: Member;
  snowshoes: boolean;
  mph: number;
}

function walkerOn(c: Campaign, member: Member, terrain: Terrain, { feet, reasons }: Speed): Walker {
  const snowshoes = holds(c, member, 'snowshoes');
  const usual = c.house.speeds[snowshoes ? 'snowshoes' : 'foot'][terrain];
  return { member, snowshoes, feet, reasons, mph: (usual * feet) / member.speedFeet };
}

export interface Pace {
  terrain: Terrain;
  mph: number;
  stepsAMinute: number;
  walkers: Walker[];
  slowest: Walker | undefined;
}

export function partyPace(c: Campaign, terrain = terrainAhead(c)): Pace {
  const walkers = ableMembers(c)
    .filter((member) => canWalk(c, member))
    .map((member) => walkerOn(c, member, terrain, speedOf(c, member)));
  // Between equal paces the shorter stride is the slower, and loses more to walking hand-to-shoulder.
  let slowest = best(walkers, (walker) => -walker.mph - walker.feet * 1e-9);
  if (slowest && c.formation === 'hand-to-shoulder') {
    const shuffle = {
      feet: Math.max(0, slowest.feet - 5),
      reasons: [...slowest.reasons, 'hand-to-shoulder'],
    };
    slowest = walkers[walkers.indexOf(slowest)] = walkerOn(c, slowest.member, terrain, shuffle);
  }
  const mph = slowest?.mph ?? 0;
  // Rounded up, so that a pace such as 1/48 mph arrives on the minute and not one after.
  return {
    terrain,
    mph,
    stepsAMinute: Math.max(0, Math.ceil((mph * STEPS_A_MILE) / 60 - 1e-6)),
    walkers,
    slowest,
  };
}
