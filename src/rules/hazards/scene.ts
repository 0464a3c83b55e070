import type { Campaign } from '../campaign';
import { checkAshore } from '../cold/frigid';
import { refuse } from '../command';
import type { Table } from '../dice/table';
import { travellers } from '../party/members';
import type { RuleId } from '../reference/rules';
import { passAllOf } from '../time/pass-time';
import type { Scene } from './schema';
import { standingStill } from '../camp/pitch';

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
  checkAshore(c);
}

/** Hands a scene's minutes to the hourly and daily rules. */
export function spend(c: Campaign, table: Table, minutes: number): void {
  passAllOf(c, table, minutes, standingStill(c));
}

/** The clock counts whole minutes, so a part of one is charged in full. */
export function spendRounds(c: Campaign, table: Table, rounds: number): void {
  spend(c, table, Math.ceil((rounds * ROUND_SECONDS) / 60));
}

export function endScene(
  c: Campaign,
  table: Table,
  rule: RuleId,
  title: string,
  lines: string[],
  secret = false,
): void {
  c.hazards = { scene: null, ending: { at: c.now, title, lines } };
  table.tell?.({ secret, kind: 'hazard', rule, text: title, details: lines });
}
