import type { ComponentType } from 'react';
import { useApp } from '../../app/store';
import { afterPaint } from '../../ui/after-paint';
import type { Screen } from '../../views/snapshot';
import TravelScreen from '../travel/TravelScreen';

// Loaded by hand, because the router's own lazy components reload the page when a chunk is missing.
export const SCREEN_CODE: Record<Screen, () => Promise<{ default: ComponentType }>> = {
  travel: () => Promise.resolve({ default: TravelScreen }),
  camp: () => import('../camp/CampScreen'),
  rest: () => import('../rest/RestScreen'),
  party: () => import('../party/PartyScreen'),
  gear: () => import('../gear/GearScreen'),
  animals: () => import('../animals/AnimalsScreen'),
  town: () => import('../town/TownScreen'),
  map: () => import('../map/MapScreen'),
  hazard: () => import('../hazards/HazardScreen'),
  calendar: () => import('../calendar/CalendarScreen'),
  plan: () => import('../plan/PlanScreen'),
  journal: () => import('../journal/JournalScreen'),
  rules: () => import('../rules/RulesScreen'),
};

export const SCREENS = Object.keys(SCREEN_CODE) as Screen[];

/** Each waits for a frame, since asking for them all at once holds a tap up. A failure is left for a visit to meet. */
async function fetchInTurn(): Promise<void> {
  for (const load of Object.values(SCREEN_CODE))
    await afterPaint()
      .then(load)
      .catch(() => null);
}

/** Fetches the other screens' code once play has begun. Gives a way to stop. */
export function prefetchScreens(): () => void {
  const stop = useApp.subscribe(({ snapshot }, { snapshot: old }) => {
    if (snapshot?.revision === old?.revision) return;
    stop();
    void fetchInTurn();
  });
  return stop;
}
