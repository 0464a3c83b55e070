import type { Campaign } from '../state/campaign';
import type { Place } from '../state/map';
import type { Journey, JourneyLeg, Terrain, Voyage } from '../state/travel';
import { find } from '../basics/refusal';
import type { Group } from '../state/group';

export function placeById(c: Campaign, id: string): Place {
  return find(c.places, id, 'place');
}

export function placeHere(c: Campaign, g: Group): Place | undefined {
  return g.at === null ? undefined : c.places.find((place) => place.id === g.at);
}

/** Where the party stands, or else where it set out from. */
export function basePlace(g: Group): string | null {
  return g.at ?? g.journey?.origin ?? null;
}

export function inTown(c: Campaign, g: Group): boolean {
  return placeHere(c, g)?.town ?? false;
}

export function destinationOf(journey: Journey): string {
  return journey.legs.at(-1)?.to ?? journey.origin;
}

export interface Position {
  leg: JourneyLeg;
  index: number;
  /** Steps to the end of the leg. */
  left: number;
}

/** The leg that the party's next step falls in; none once it has covered them all. */
export function positionOn({ legs, covered }: Journey): Position | undefined {
  let end = 0;
  let index = 0;
  for (const leg of legs) {
    end += leg.steps;
    if (end > covered) return { leg, index, left: end - covered };
    index += 1;
  }
  return undefined;
}

/** The ground that the party would move over next. */
export function terrainAhead(c: Campaign, g: Group): Terrain {
  return (g.journey && positionOn(g.journey)?.leg.terrain) ?? placeHere(c, g)?.terrain ?? 'tundra';
}

/** The passage that the party's next step falls in, boarded or not. */
export function passageAhead({ journey }: Group): Voyage | undefined {
  return journey ? positionOn(journey)?.leg.passage : undefined;
}

export function passageUnderWay(g: Group): Voyage | undefined {
  return g.journey?.aboard ? passageAhead(g) : undefined;
}

export function terrainHere(c: Campaign, g: Group): Terrain {
  return placeHere(c, g)?.terrain ?? terrainAhead(c, g);
}

const ON_THE_WAY: Record<Terrain, string> = {
  road: 'beside the road',
  tundra: 'on the open tundra',
  mountain: 'on the mountainside',
};

const ABOARD: Record<Voyage['by'], string> = {
  ferry: 'aboard the ferry',
  boat: 'aboard the boat',
  caravan: 'with the caravan',
  portal: 'in the portal',
};

export function whereText(c: Campaign, g: Group): string {
  const passage = passageUnderWay(g);
  if (passage) return ABOARD[passage.by];
  const place = placeHere(c, g);
  return place ? `${place.town ? 'in' : 'at'} ${place.name}` : ON_THE_WAY[terrainAhead(c, g)];
}
