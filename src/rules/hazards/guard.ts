import type { Campaign } from '../campaign';
import { refuse } from '../command';
import { hazardCommands } from './commands';
import { SCENE_NAMES } from './scene';

export function sceneName({ hazards: { scene } }: Campaign): string | null {
  return scene && SCENE_NAMES[scene.kind];
}

/** While a scene runs, the clock is its own, and no rest ends or gives any more. Hail and the winter leave room for a fight. */
export function checkScene(before: Campaign, after: Campaign, commandType: string): void {
  const { scene } = before.hazards;
  if (!scene || Object.hasOwn(hazardCommands, commandType)) return;
  if (after.now === before.now && JSON.stringify(after.lastRest) === JSON.stringify(before.lastRest)) return;
  if (commandType === 'afterFight' && (scene.kind === 'hail' || scene.kind === 'challenge')) return;
  refuse(`The clock waits for the ${SCENE_NAMES[scene.kind]}. Finish it or call it off first.`);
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
