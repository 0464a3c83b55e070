import { describe, expect, it } from 'vitest';
import { mapView } from '../../../src/views/town/map';
import { brokenLink } from '../../../src/rules/play/integrity';
import { addPlace } from '../../../src/rules/map/places';
import { Shoppers } from './shopping';

describe('travel.roads on the map', () => {
  it('gives each of 300 places a square of its own', () => {
    const { c } = new Shoppers();
    while (c.places.length < 300)
      addPlace(c, c.groups[0], {
        name: `Cairn ${c.places.length}`,
        town: false,
        terrain: 'tundra',
        fishing: false,
      });
    expect(new Set(c.places.map(({ square }) => `${square.x} ${square.y}`)).size).toBe(300);
  });

  it('gives a new town a shop, and keeps what an edit leaves out', () => {
    const details = { name: 'Far Haven', town: true, terrain: 'tundra', fishing: false };
    const party = new Shoppers().do({ type: 'savePlace', id: null, ...details, pricePercent: 120 });
    party.do({ type: 'savePlace', id: party.c.places.at(-1).id, ...details, fishing: true });
    expect(party.c.places.at(-1)).toMatchObject({ shop: true, pricePercent: 120, fishing: true });
  });

  it('moves a place to an empty square only', () => {
    const party = new Shoppers().do({ type: 'movePlace', place: 'bryn-shander', square: { x: 2, y: 3 } });
    expect(party.here.square).toEqual({ x: 2, y: 3 });
    expect(() => party.do({ type: 'movePlace', place: 'targos', square: { x: 2, y: 3 } })).toThrow(
      'Bryn Shander is drawn there',
    );
  });

  it('draws the party halfway between two places, on the way out and after turning back', () => {
    const party = new Shoppers()
      .do({ type: 'setDestination', place: 'bremen' })
      .give('member-1', { 'Cold weather clothing': 1 });
    party.do({ type: 'runTheDay' }).do({ type: 'travel', minutes: 60 });
    expect(mapView(party.c, party.g)).toMatchObject({
      party: { x: 0.5, y: 2 },
      where: '1.5 mi from Targos, 1.5 mi to Bremen',
    });
    party.do({ type: 'turnBack' }).do({ type: 'travel', minutes: 30 });
    expect(mapView(party.c, party.g)).toMatchObject({
      party: { x: 0.75, y: 2 },
      course: [{ x: 0 }, { x: 1 }, { x: 2 }],
    });
  });

  it('finds business at a place that a backup does not have', () => {
    const { c } = new Shoppers();
    c.towns.owedCp = { nowhere: 5 };
    expect(brokenLink(c)).toBe('some business is at a place that is off the map');
  });
});
