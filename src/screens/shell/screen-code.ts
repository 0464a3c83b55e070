import type { ComponentType } from 'react';
import { foresee, glanceAt } from '../../app/engine';
import { useScreens } from '../../app/screens';
import { useApp } from '../../app/store';
import type { Command } from '../../engine/commands';
import type { Screen } from '../../engine/views/snapshot';
import TravelScreen from '../travel/TravelScreen';
import { lull } from './lull';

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

for (const type of ['pointerdown', 'pointercancel', 'keydown'])
  addEventListener(type, () => useScreens.setState({ coming: null }), true);

export const SCREENS = Object.keys(CODE) as Screen[];

export async function loadScreen(screen: Screen): Promise<void> {
  if (useScreens.getState().loaded[screen]) return;
  const { default: Component } = await CODE[screen]();
  useScreens.setState(({ loaded }) => ({ loaded: { ...loaded, [screen]: Component } }));
}

/** Draws a screen, or brings it up to date, out of sight. Any trouble is left for a visit to meet. */
export async function drawUnseen(screen: Screen): Promise<void> {
  await Promise.allSettled([loadScreen(screen), glanceAt(screen)]);
}

/** For while a finger is still on its link. */
export function prepareScreen(screen: Screen): void {
  void drawUnseen(screen).then(() => useScreens.setState({ coming: screen }));
}

/** The same, for a button that gives a command and then goes to `screen`. */
export function prepareScreenAfter(command: Command, screen: Screen): void {
  loadScreen(screen).catch(() => undefined);
  foresee(command, screen)();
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
