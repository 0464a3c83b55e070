import type { Campaign } from '../campaign';
import { SCENE_NAMES } from './scene';

export function sceneName({ hazards: { scene } }: Campaign): string | null {
  return scene && SCENE_NAMES[scene.kind];
}

export function sceneFaults({ hazards: { scene } }: Campaign): [boolean, string][] {
  const placed = scene?.kind === 'slide' ? scene.runners : scene?.kind === 'rescue' ? scene.victims : [];
  return [
    [new Set(placed.map(({ member }) => member)).size < placed.length, 'someone is in the avalanche twice'],
    [
      scene?.kind === 'rescue' &&
        scene.victims.some(({ sector }) => sector !== null && scene.sectors[sector]?.found !== null),
      'someone is buried where nobody can search',
    ],
    [scene?.kind === 'hail' && scene.fallen.length >= scene.rounds, 'the hailstorm is past its last round'],
  ];
}
