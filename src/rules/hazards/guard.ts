import { SCENE_NAMES } from './scene';
import type { Group } from '../state/group';

export function sceneName({ hazards: { scene } }: Group): string | null {
  return scene && SCENE_NAMES[scene.kind];
}

export function sceneFaults({ hazards: { scene } }: Group): [boolean, string][] {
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
