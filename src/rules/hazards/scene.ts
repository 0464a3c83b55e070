import type { Campaign } from '../state/campaign';
import { checkAshore } from '../cold/frigid';
import { travellers } from '../party/members';
import type { Scene } from '../state/hazards/scene';
import { refuse } from '../basics/refusal';
import type { Table } from '../state/table';
import type { RuleId } from '../basics/rule-titles';
import type { Group } from '../state/group';
import { type Words, textOf, reworded } from '../basics/sentences';
import type { Audience } from '../basics/journal';
import { inUnits } from '../basics/amounts';

export const ROUND_SECONDS = 6;

export const SCENE_NAMES: Record<Scene['kind'], string> = {
  slide: 'avalanche',
  rescue: 'avalanche rescue',
  hail: 'hailstorm',
  challenge: 'winter challenge',
};

export function sceneOf<Kind extends Scene['kind']>(g: Group, kind: Kind): Extract<Scene, { kind: Kind }> {
  const { scene } = g.hazards;
  if (scene?.kind !== kind) refuse(`No ${SCENE_NAMES[kind]} is under way.`);
  return scene as Extract<Scene, { kind: Kind }>;
}

export function checkStage(c: Campaign, g: Group): void {
  const { scene } = g.hazards;
  if (scene) refuse(`Finish the ${SCENE_NAMES[scene.kind]} or call it off first.`);
  if (!travellers(c, g).length) refuse('There is nobody on the trip.');
  checkAshore(c, g);
}

export function endScene(
  c: Campaign,
  g: Group,
  table: Table,
  rule: RuleId,
  title: Words,
  lines: Words[],
  to: Audience = 'all',
): void {
  const kept = inUnits('imperial', () =>
    lines.map((line) => (typeof line === 'string' ? line : reworded(line))),
  );
  g.hazards = { scene: null, ending: { at: c.now, title: textOf(title), lines: kept } };
  table.tell?.({ to, weight: 'turning', kind: 'hazard', rule, text: title, details: lines });
}
