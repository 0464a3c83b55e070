import { type Campaign, copyWithGroup } from '../../rules/state/campaign';
import { DAY } from '../../rules/basics/calendar';
import type { Journey } from '../../rules/state/travel';
import { positionOn } from '../../rules/map/whereabouts';
import type { Weather } from '../../rules/state/weather';
import { weatherAt } from '../../rules/weather/sky';
import { HORIZON_DAYS } from '../../forecast/outlook';
import type { Group } from '../../rules/state/group';
import { lengthOf } from '../../rules/map/legs';
import { publicName } from '../../rules/map/position';
import { isSecret, knownLegs } from './course';

export function inBlizzard(c: Campaign): boolean {
  return weatherAt(c, c.now) === 'blizzard';
}

/** The place that a party off course believes it should have reached by now, and how far along that is. */
export function overdueAt(c: Campaign, journey: Journey): { place: string; steps: number } | null {
  const from = positionOn(journey)?.index ?? 0;
  const index = journey.legs.findIndex(
    (leg, i) => i >= from && leg.to !== null && (!isSecret(c, leg.to) || i === journey.legs.length - 1),
  );
  const [place, steps] = [journey.legs[index]?.to, lengthOf(journey.legs.slice(0, index + 1))];
  return place && inBlizzard(c) && journey.covered + journey.astray >= steps ? { place, steps } : null;
}

/** Nobody believes that they have passed a place without seeing it. */
function believedSteps(c: Campaign, journey: Journey): number {
  const overdue = overdueAt(c, journey);
  return overdue ? overdue.steps - 1 : journey.covered + (inBlizzard(c) ? journey.astray : 0);
}

/**
 * The campaign as the party takes it to be, with `weather` lasting for good. Whatever looks ahead for the
 * players runs on this, so that no arrival time or need of stores can tell of a secret.
 */
export function asKnown(c: Campaign, g: Group, weather: Weather = weatherAt(c, c.now)): Campaign {
  const [known, knownGroup] = copyWithGroup(c, g);
  known.sky.spells = [{ from: c.now - DAY, to: c.now + 2 * HORIZON_DAYS * DAY, weather, face: null }];
  if (g.journey && knownGroup.journey) {
    const covered = believedSteps(c, g.journey);
    Object.assign(knownGroup.journey, { covered, astray: 0, legs: knownLegs(c, g.journey.legs, covered) });
  }
  for (const animal of known.animals.filter(({ ratingKnown }) => !ratingKnown))
    Object.assign(animal, { rating: 4, riddenMinutes: 0 });
  known.towns.orders = [];
  known.places = c.places.map((place) => ({ ...place, name: publicName(c, place), notes: '' }));
  return known;
}
