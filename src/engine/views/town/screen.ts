import type { Campaign } from '../../../rules/campaign';
import { sum } from '../../../rules/sums';
import type { Place, Route } from '../../../rules/travel/map-schema';
import { placeById, whereText } from '../../../rules/travel/whereabouts';
import { capitalised, listed, miles } from '../../../rules/words';
import { present } from '../parts';

export interface TownView {
  where: string;
  places: (Place & { here: boolean; summary: string })[];
  routes: (Route & { name: string; summary: string })[];
}

export function townView(c: Campaign): TownView {
  return {
    where: capitalised(whereText(c)),
    places: c.places.map((place) => ({
      ...place,
      here: place.id === c.at,
      summary: capitalised(
        present([place.town ? 'town' : place.terrain, place.fishing && 'lake']).join(', '),
      ),
    })),
    routes: c.routes.map((route) => ({
      ...route,
      name: `${placeById(c, route.from).name} to ${placeById(c, route.to).name}`,
      summary: `${miles(sum(route.legs, (leg) => leg.miles))} of ${listed([...new Set(route.legs.map((leg) => leg.terrain))])}`,
    })),
  };
}
