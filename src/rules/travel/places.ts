import { newId, type Campaign } from '../campaign';
import { checkRoom } from '../command';
import { LIMITS } from '../fields';
import type { Place } from './map-schema';

/** However the DM typed its capitals, hyphens and apostrophes. */
export function placeNamed(c: Campaign, name: string): Place | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s'’-]/g, '');
  return c.places.find((place) => plain(place.name) === plain(name));
}

export function addPlace(c: Campaign, given: Pick<Place, 'name' | 'town' | 'terrain' | 'fishing'>): Place {
  checkRoom(c.places, LIMITS.places, 'places');
  const place = { id: newId(c, 'place'), ...given };
  c.places = [...c.places, place];
  return place;
}
