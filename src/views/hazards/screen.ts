import type { Campaign } from '../../rules/state/campaign';
import { type Scene, Hazards } from '../../rules/state/hazards/scene';
import { travellers } from '../../rules/party/members';
import { challengeView, type ChallengeView } from './challenge';
import { hailView, type HailView } from './hail';
import { rescueView, type RescueView } from './rescue';
import { slideView, type SlideView } from './slide';
import type { Group } from '../../rules/state/group';
import { reworded } from '../../rules/basics/sentences';

type SceneView = SlideView | RescueView | HailView | ChallengeView;

export interface HazardView {
  hasParty: boolean;
  scene: SceneView | null;
  /** Until the clock moves on. */
  ending: (Omit<NonNullable<Hazards['ending']>, 'lines'> & { lines: string[] }) | null;
}

function sceneView(c: Campaign, g: Group, scene: Scene): SceneView {
  if (scene.kind === 'slide') return slideView(c, g, scene);
  if (scene.kind === 'rescue') return rescueView(c, g, scene);
  return scene.kind === 'hail' ? hailView(c, g, scene) : challengeView(c, g, scene);
}

export function hazardView(c: Campaign, g: Group): HazardView {
  const { scene, ending } = g.hazards;
  return {
    hasParty: travellers(c, g).length > 0,
    scene: scene && sceneView(c, g, scene),
    ending:
      ending?.at === c.now ? { ...ending, lines: ending.lines.map((line) => reworded(line).text) } : null,
  };
}
