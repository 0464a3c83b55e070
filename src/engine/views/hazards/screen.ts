import type { Campaign } from '../../../rules/campaign';
import type { Hazards, Scene } from '../../../rules/hazards/schema';
import { travellers } from '../../../rules/party/members';
import { challengeView, type ChallengeView } from './challenge';
import { hailView, type HailView } from './hail';
import { rescueView, type RescueView } from './rescue';
import { slideView, type SlideView } from './slide';

type SceneView = SlideView | RescueView | HailView | ChallengeView;

export interface HazardView {
  hasParty: boolean;
  scene: SceneView | null;
  /** Until the clock moves on. */
  ending: Hazards['ending'];
}

function sceneView(c: Campaign, scene: Scene): SceneView {
  if (scene.kind === 'slide') return slideView(c, scene);
  if (scene.kind === 'rescue') return rescueView(c, scene);
  return scene.kind === 'hail' ? hailView(c, scene) : challengeView(c, scene);
}

export function hazardView(c: Campaign): HazardView {
  const { scene, ending } = c.hazards;
  return {
    hasParty: travellers(c).length > 0,
    scene: scene && sceneView(c, scene),
    ending: ending?.at === c.now ? ending : null,
  };
}
