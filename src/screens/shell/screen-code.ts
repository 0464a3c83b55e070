import type { ComponentType, PointerEventHandler } from 'react';
import { glanceAhead, glanceAt } from '../../app/engine';
import { useScreens } from '../../app/screens';
import { useApp } from '../../app/store';
import type { Command } from '../../engine/commands';
import type { Screen } from '../../engine/views/snapshot';
import { followPress, lull } from '../../ui/hand';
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

export const SCREENS = Object.keys(CODE) as Screen[];

export async function loadScreen(screen: Screen): Promise<void> {
  if (useScreens.getState().loaded[screen]) return;
  const { default: Component } = await CODE[screen]();
  useScreens.setState(({ loaded }) => ({ loaded: { ...loaded, [screen]: Component } }));
}

/** Draws a screen, or brings it up to date, out of sight. Any trouble is left for a visit to meet. */
export async function drawUnseen(screen: Screen, after?: Command): Promise<void> {
  await Promise.allSettled([loadScreen(screen), after ? glanceAhead(screen, after) : glanceAt(screen)]);
}

/** For the `onPointerDown` of what leads to a screen. If it first gives a command, the screen is drawn as that will leave it. */
export function prepareScreen(screen: Screen, command?: Command): PointerEventHandler {
  return async (event) => {
    const press = followPress(event, () => useScreens.setState({ coming: null }));
    if (press.aborted) return;
    await drawUnseen(screen, command);
    if (!press.aborted) useScreens.setState({ coming: screen });
  };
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
      await drawUnseen(screen);
    }
  });
  return () => {
    isWanted = false;
    stop();
  };
}
