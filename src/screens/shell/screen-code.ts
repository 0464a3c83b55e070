import type { ComponentType } from 'react';
import { glanceAt } from '../../app/engine';
import { useScreens } from '../../app/screens';
import { useApp } from '../../app/store';
import type { Screen } from '../../engine/views/snapshot';
import TravelScreen from '../travel/TravelScreen';

// Loaded by hand, because the router's own lazy components reload the page when a chunk is missing.
const CODE: Record<Screen, () => Promise<{ default: ComponentType }>> = {
  travel: () => Promise.resolve({ default: TravelScreen }),
  camp: () => import('../camp/CampScreen'),
  rest: () => import('../rest/RestScreen'),
  party: () => import('../party/PartyScreen'),
  gear: () => import('../gear/GearScreen'),
  animals: () => import('../animals/AnimalsScreen'),
  town: () => import('../town/TownScreen'),
  hazard: () => import('../hazards/HazardScreen'),
  plan: () => import('../plan/PlanScreen'),
  journal: () => import('../journal/JournalScreen'),
  rules: () => import('../rules/RulesScreen'),
};

const BETWEEN_SCREENS_MS = 150;
const LULL_MS = 700;

let touchedAt = 0;
for (const type of ['pointerdown', 'pointercancel', 'keydown'])
  addEventListener(
    type,
    ({ timeStamp }) => {
      touchedAt = timeStamp;
      useScreens.setState({ coming: null });
    },
    true,
  );

export const SCREENS = Object.keys(CODE) as Screen[];

export async function loadScreen(screen: Screen): Promise<void> {
  if (useScreens.getState().loaded[screen]) return;
  const { default: Component } = await CODE[screen]();
  useScreens.setState(({ loaded }) => ({ loaded: { ...loaded, [screen]: Component } }));
}

/** Draws a screen out of sight while a finger is still on its link. Any trouble is left for the tap to meet. */
export function prepareScreen(screen: Screen): void {
  Promise.all([loadScreen(screen), glanceAt(screen)]).then(
    () => useScreens.setState({ coming: screen }),
    () => undefined,
  );
}

/** Settles once the DM has kept off the device for a moment. */
function lull(): Promise<void> {
  return new Promise((resolve) => {
    const wait = (): void => {
      const left = touchedAt + LULL_MS - performance.now();
      if (left > 0) setTimeout(wait, left);
      else resolve();
    };
    setTimeout(wait, BETWEEN_SCREENS_MS);
  });
}

/** Once play has begun, draws the other screens out of sight, one to each lull. Gives a way to stop. */
export function drawAhead(): () => void {
  let isWanted = true;
  const stop = useApp.subscribe(async ({ snapshot }, { snapshot: old }) => {
    if (snapshot?.revision === old?.revision) return;
    stop();
    void import('../rolls/RollPanel').catch(() => undefined);
    for (const screen of SCREENS) {
      await lull();
      if (!isWanted) return;
      await Promise.allSettled([loadScreen(screen), screen in useApp.getState().sent || glanceAt(screen)]);
    }
  });
  return () => {
    isWanted = false;
    stop();
  };
}
