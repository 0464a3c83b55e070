import type { Odds, Risks, StoreOdds } from '../../forecast/odds';
import { WORN_OUT } from '../../forecast/trial';
import { chanceOf, type Chance } from './chances';
import { whenText } from './names';
import { animalsOnTrip } from '../../rules/party/roster';
import { partyOn } from '../../forecast/trip';

export function safeChance({ safe, trips }: Odds): Chance {
  return chanceOf(safe, trips, { title: 'Everyone arrives alive', kind: 'hope', rule: 'health.hit-points' });
}

export function deadlineChance({ inTime, trips, trip }: Odds): Chance | null {
  if (trip.deadline === null) return null;
  const note = `The deadline is ${whenText(trip.start, trip.deadline)}. A trip that never arrives misses it.`;
  return chanceOf(inTime, trips, { title: 'In time', kind: 'hope', rule: 'travel.speed', note });
}

export function runOutChance({ trips }: Odds, { store, ranOut }: StoreOdds): Chance {
  const note =
    store.drawnAt === 'night'
      ? 'It counts when a night’s fire is wanted and there is no wood for it.'
      : store.use
        ? 'It counts when a meal comes and there is too little for it.'
        : 'It counts when anyone’s die is empty.';
  const title = `${store.name} ${store.use ? 'runs' : 'run'} out`;
  return chanceOf(ranOut, trips, { title, kind: 'trouble', rule: store.rule, note });
}

export function shortageChance({ anyRanOut, trips }: Odds): Chance {
  return chanceOf(anyRanOut, trips, { title: 'A store runs out', kind: 'trouble', rule: 'food.rations' });
}

export function animalChance({ lostAnimal, trips, trip }: Odds): Chance | null {
  const animals = animalsOnTrip(trip.start, partyOn(trip));
  if (!animals.length) return null;
  const title = animals.every((animal) => animal.kind === 'dog') ? 'A dog is lost' : 'An animal is lost';
  const note = 'It dies, or is left on the trail.';
  return chanceOf(lostAnimal, trips, { title, kind: 'disaster', rule: 'dogs.fatigue', note });
}

/** Exhaustion, 0 HP and death, in that order. */
export function riskChances({ trips, trip }: Odds, risks: Risks, who: string): Chance[] {
  const note = trip.habits.stabilise
    ? 'Anyone who falls is stabilised at once. No healing magic is used.'
    : 'Anyone who falls rolls death saves with no help. No healing magic is used.';
  return [
    chanceOf(risks.wornOut, trips, {
      title: `${who} reaches exhaustion ${WORN_OUT}`,
      kind: 'trouble',
      rule: 'exhaustion.ladder',
    }),
    chanceOf(risks.down, trips, {
      title: `${who} falls to 0 HP`,
      kind: 'trouble',
      rule: 'health.hit-points',
    }),
    chanceOf(risks.dead, trips, { title: `${who} dies`, kind: 'disaster', rule: 'health.hit-points', note }),
  ];
}
