import * as v from 'valibot';
import { angleTo, ORIGIN, type Point } from '../geometry/points';
import { sum } from '../rules/basics/sums';
import { DALE_REGIONS, DALE_TERRAINS, TEN_TOWNS, TEN_TOWNS_ROADS } from '../rules/map/dale';
import { guessPosition, type Tie } from '../rules/map/guess';
import { routeLine, spreadAlong, stretchesOf } from '../rules/map/legs';
import type { Atlas } from '../rules/map/network';
import type { Place, Route } from '../rules/state/map';
import { Legs, STEPS_A_MILE, TERRAINS, type JourneyLeg } from '../rules/state/travel';

const terrain = v.picklist(TERRAINS);
const OldPlace = v.looseObject({
  id: v.string(),
  name: v.string(),
  terrain,
  /** Of a grid that was counted east and south, and said nothing of distance. */
  square: v.object({ x: v.number(), y: v.number() }),
});
type OldPlace = v.InferOutput<typeof OldPlace>;
const OldJourney = v.looseObject({
  origin: v.string(),
  legs: v.array(v.object({ steps: v.number(), terrain, to: v.nullable(v.string()) })),
});
type OldJourney = v.InferOutput<typeof OldJourney>;
export const OnSquares = v.looseObject({
  places: v.array(OldPlace),
  routes: v.array(v.object({ id: v.string(), from: v.string(), to: v.string(), legs: Legs })),
  journey: v.nullable(OldJourney),
});

/** A distance that the campaign states between two places. */
interface Link {
  from: string;
  to: string;
  miles: number;
}

/** How far off a place is drawn if nothing links it to the rest. */
const UNLINKED_MILES = 4;

function placeAt(old: OldPlace, position: Point, guessed: boolean): Place {
  const kept = Object.fromEntries(Object.entries(old).filter(([key]) => key !== 'square'));
  return { ...kept, position, guessed, unnamed: false, secret: false, notes: '' } as Place;
}

/** The ten towns stand where the rulebook has them. The rest follow outward, each in the direction of its old square. */
function positioned(old: OldPlace[], links: Link[], country: Omit<Atlas, 'places' | 'routes'>): Place[] {
  const placed = new Map<string, Place>();
  for (const place of old) {
    const town = TEN_TOWNS.find(({ id }) => id === place.id);
    if (town) placed.set(place.id, placeAt(place, town.position, false));
  }
  const tiesOf = ({ id }: OldPlace): (Tie & { id: string })[] =>
    links.flatMap(({ from, to, miles }) => {
      const other = from === id ? placed.get(to) : to === id ? placed.get(from) : undefined;
      return other ? { id: other.id, from: other.position, miles } : [];
    });
  for (let waiting = old; (waiting = waiting.filter(({ id }) => !placed.has(id))).length;) {
    const next = waiting.find((place) => tiesOf(place).length) ?? (waiting[0] as OldPlace);
    const [first] = placed.values();
    const [tie = first && { id: first.id, from: first.position, miles: UNLINKED_MILES }, ...others] =
      tiesOf(next);
    const angle = -angleTo(old.find(({ id }) => id === tie?.id)?.square ?? ORIGIN, next.square);
    const atlas = { ...country, places: [...placed.values()], routes: [] };
    const position = tie ? guessPosition(atlas, [tie, ...others], { ...next, angle }) : ORIGIN;
    placed.set(next.id, placeAt(next, position, true));
  }
  return old.map(({ id }) => placed.get(id) as Place);
}

/** Each stretch is drawn along the route that it follows, or else straight. No length changes. */
function drawnLegs(map: Pick<Atlas, 'places' | 'routes'>, journey: OldJourney): JourneyLeg[] {
  return stretchesOf(journey.origin, journey.legs).flatMap(({ from, to, legs }) => {
    const ends = [from, to].map((id) => map.places.find((place) => place.id === id));
    const miles = sum(legs, (leg) => leg.steps) / STEPS_A_MILE;
    const route = map.routes.find(
      (one) =>
        ((one.from === from && one.to === to) || (one.from === to && one.to === from)) &&
        Math.abs(sum(one.legs, (leg) => leg.miles) - miles) < 0.01,
    );
    const line =
      route && ends.every(Boolean) ? routeLine(map, route) : ends.map((end) => end?.position ?? ORIGIN);
    const source = !route ? 'typed' : ends.some((end) => end?.guessed) ? 'sketch' : 'route';
    return spreadAlong(legs, route?.from === to ? line.toReversed() : line).map((leg): JourneyLeg => ({
      ...leg,
      own: null,
      source,
    }));
  });
}

/** Gives a campaign whose places stood on a grid its positions in miles, and the Dale if it has any of the ten towns. */
export function mapped(campaign: unknown): unknown {
  if (!v.is(OnSquares, campaign)) return campaign;
  const { journey } = campaign;
  const inTheDale = campaign.places.some((place) => TEN_TOWNS.some(({ id }) => id === place.id));
  const country = { regions: inTheDale ? DALE_REGIONS : [], terrains: inTheDale ? DALE_TERRAINS : [] };
  const links = [
    ...campaign.routes.map((route) => ({ ...route, miles: sum(route.legs, (leg) => leg.miles) })),
    ...(journey ? stretchesOf(journey.origin, journey.legs) : []).map((stretch) => ({
      ...stretch,
      miles: sum(stretch.legs, (leg) => leg.steps) / STEPS_A_MILE,
    })),
  ];
  const places = positioned(campaign.places, links, country);
  const routes = campaign.routes.map((route): Route => {
    const road = TEN_TOWNS_ROADS.find(({ from, to }) => from === route.from && to === route.to);
    return { ...route, bends: road?.bends ?? [] };
  });
  const drawn = journey && { ...journey, legs: drawnLegs({ places, routes }, journey) };
  return { ...campaign, ...country, places, routes, journey: drawn };
}
