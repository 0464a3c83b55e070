import { describe, expect, it } from 'vitest';
import { brokenLink } from '../../../src/rules/play/integrity';
import { Shoppers } from './shopping';

describe('travel.roads on the map', () => {
  it('gives a new town a shop, and keeps what an edit leaves out', () => {
    const details = { name: 'Far Haven', town: true, terrain: 'tundra', fishing: false };
    const party = new Shoppers().do({ type: 'savePlace', id: null, ...details, pricePercent: 120 });
    party.do({ type: 'savePlace', id: party.c.places.at(-1).id, ...details, fishing: true });
    expect(party.c.places.at(-1)).toMatchObject({ shop: true, pricePercent: 120, fishing: true });
  });

  it('finds business at a place that a backup does not have', () => {
    const { c } = new Shoppers();
    c.towns.owedCp = { nowhere: 5 };
    expect(brokenLink(c)).toBe('some business is at a place that is off the map');
  });
});
