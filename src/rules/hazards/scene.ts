import type { Campaign } from '../campaign';
import { refuse } from '../command';
import type { Table } from '../dice/table';
import { travellers } from '../party/members';
import type { RuleId } from '../reference/rules';
import { passAllOf } from '../time/pass-time';
import { names } from '../words';
import type { Scene } from './schema';

export const ROUND_SECONDS = 6;

export const SCENE_NAMES: Record<Scene['kind'], string> = {
  slide: 'avalanche',
  rescue: 'avalanche rescue',
  hail: 'hailstorm',
  challenge: 'winter challenge',
};

export function sceneOf<Kind extends Scene['kind']>(c: Campaign, kind: Kind): Extract<Scene, { kind: Kind }> {
  const { scene } = c.hazards;
  if (scene?.kind !== kind) refuse(`No ${SCENE_NAMES[kind]} is under way.`);
  return scene as Extract<Scene, { kind: Kind }>;
}

export function checkStage(c: Campaign): void {
  const { scene } = c.hazards;
  if (scene) refuse(`Finish the ${SCENE_NAMES[scene.kind]} or call it off first.`);
  if (!travellers(c).length) refuse('There is nobody on the trip.');
  const swimmers = travellers(c).filter((member) => member.soaking?.inWater);
  if (swimmers.length) refuse(`Get ${names(swimmers)} out of the water first.`);
}

/** Hands a scene's minutes to the hourly and daily rules. */
export function spend(c: Campaign, table: Table, minutes: number): void {
  passAllOf(c, table, minutes, c.camp.pitched ? 'camp' : 'halt');
}

/** The clock counts whole minutes, so a part of one is charged in full. */
export function spendRounds(c: Campaign, table: Table, rounds: number): void {
  spend(c, table, Math.ceil((rounds * ROUND_SECONDS) / 60));
}

export function endScene(c: Campaign, table: Table, rule: RuleId, title: string, lines: string[]): void {
  c.hazards = { scene: null, ending: { at: c.now, title, lines } };
  table.tell?.({ kind: 'hazard', rule, text: title, details: lines });
}
