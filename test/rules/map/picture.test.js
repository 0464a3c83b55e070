import { describe, expect, it } from 'vitest';
import { positionOf } from '../../../src/rules/map/position';
import { Party } from '../../party';
import { sketch } from '../../pictures';

const at = (x, y) => ({ x, y });
const near = (x, y) => ({ x: expect.closeTo(x, 2), y: expect.closeTo(y, 2) });
const lay = (party, ...which) => party.do({ type: 'layPicture', ...sketch(...which).picture });
const laid = () => lay(new Party().add('Ada'));
const placeAt = ({ c }, id) => c.places.find((place) => place.id === id).position;
const scale = (party, miles, mapFollows = false) =>
  party.do({ type: 'scalePicture', points: [at(0, 0), at(3, 4)], miles, mapFollows });
const fit = (party, pins) =>
  party.do({
    type: 'fitToPicture',
    pins: Object.entries(pins).map(([place, position]) => ({ place, position })),
  });
const lengths = ({ c, g }) => [
  c.routes.map(({ legs }) => legs),
  g.journey?.legs.map(({ steps }) => steps),
  g.journey?.covered,
];

/** Which of the picture's pixels lies under a point of the map. */
function pixelAt({ c: { picture } }, { x, y }) {
  const fineness = picture.width / picture.miles;
  return at((x - picture.corner.x) * fineness, (picture.corner.y - y) * fineness);
}

function samePixel({ x, y }) {
  return { x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) };
}

describe('map.picture', () => {
  it('is laid under all the places, with no scale, and kept from the players', () => {
    const party = laid();
    expect(party.c.picture).toMatchObject({ scaled: false, shared: false });
    for (const { position } of party.c.places) {
      const { x, y } = pixelAt(party, position);
      expect([x > 0, x < 1200, y > 0, y < 600]).not.toContain(false);
    }
  });

  it('takes its scale from two points and the distance between them', () => {
    const party = laid();
    const [a, b] = [at(0, 0), at(3, 4)].map((point) => pixelAt(party, point));
    scale(party, 20);
    expect((Math.hypot(a.x - b.x, a.y - b.y) * party.c.picture.miles) / 1200).toBeCloseTo(20);
    expect(placeAt(party, 'easthaven')).toEqual(at(10.8, -1.2));
  });

  it('can carry the places with it to a new scale', () => {
    const party = laid();
    const pixel = pixelAt(party, placeAt(party, 'easthaven'));
    scale(party, 10, true);
    expect(placeAt(party, 'easthaven')).toEqual(at(21.6, -2.4));
    expect(pixelAt(party, placeAt(party, 'easthaven'))).toEqual(samePixel(pixel));
  });

  it.each([
    ['a place is moved', { type: 'movePlace', place: 'targos', position: at(1, 1) }],
    [
      'a place is put on it',
      {
        type: 'savePlace',
        id: null,
        name: 'Cave',
        town: false,
        terrain: 'tundra',
        fishing: false,
        position: at(1, 1),
      },
    ],
    [
      'a region is drawn',
      {
        type: 'saveRegion',
        id: null,
        name: '',
        terrain: 'mountain',
        outline: [at(0, 0), at(1, 0), at(1, 1)],
      },
    ],
  ])('counts as traced once %s', (_, command) => {
    const party = laid();
    expect([party.c.picture.traced, party.do(command).c.picture.traced]).toEqual([false, true]);
  });

  it('fits all the places by two, turned and stretched to a picture that has its scale', () => {
    const party = scale(laid(), 5);
    const pins = { 'bryn-shander': at(2, 1), easthaven: at(4.4, 22.6) };
    const pixels = Object.values(pins).map((point) => pixelAt(party, point));
    const label = party.c.regions[0].label;
    fit(party, pins);
    expect(Object.keys(pins).map((id) => pixelAt(party, placeAt(party, id)))).toEqual(pixels.map(samePixel));
    // A quarter turn to the left, at twice the size.
    expect(placeAt(party, 'targos')).toEqual(near(-3.4, -4.6));
    expect(party.c.regions[0].label).toEqual(near(-2 * label.y, 2 * label.x));
  });

  it('takes its scale from the two places if it has none', () => {
    const party = laid();
    const { miles } = party.c.picture;
    const pixel = pixelAt(party, at(7.4, 0.4));
    fit(party, { 'bryn-shander': at(2, 1), easthaven: at(7.4, 0.4) });
    expect(party.c.picture).toMatchObject({ scaled: true, miles: expect.closeTo(2 * miles) });
    expect(placeAt(party, 'caer-konig')).toEqual(near(13, 5.4));
    expect(pixelAt(party, placeAt(party, 'easthaven'))).toEqual(samePixel(pixel));
  });

  it('changes no stated length, of a route or of the journey under way', () => {
    const party = laid()
      .do({ type: 'setDestination', place: 'easthaven' })
      .do({ type: 'travel', minutes: 60 });
    const [before, { x, y }] = [lengths(party), positionOf(party.c, party.g)];
    scale(party, 15, true);
    expect(positionOf(party.c, party.g)).toEqual(near(3 * x, 3 * y));
    fit(party, { targos: at(9, 9), bremen: at(-4, 0) });
    party.do({ type: 'movePlace', place: 'easthaven', position: at(50, 50) });
    expect(lengths(party)).toEqual(before);
  });

  it('lies where the last did if it has the same shape, but is not shared unasked', () => {
    const party = scale(laid(), 20).do({ type: 'sharePicture', shared: true });
    const { corner, miles } = party.c.picture;
    lay(party, 'the DM’s copy', { width: 2400, height: 1200 });
    expect(party.c.picture).toMatchObject({ corner, miles, width: 2400, scaled: true, shared: false });
    expect(lay(party, 'a square', { width: 600, height: 600 }).c.picture.scaled).toBe(false);
  });

  it('leaves the places where they are when it is removed', () => {
    const party = scale(laid(), 10, true).do({ type: 'removePicture' });
    expect([party.c.picture, placeAt(party, 'easthaven')]).toEqual([null, at(21.6, -2.4)]);
  });

  it('refuses what can give no scale', () => {
    const same = { type: 'scalePicture', points: [at(1, 1), at(1, 1)], miles: 5, mapFollows: false };
    expect(() => laid().do(same)).toThrow('two different points');
    expect(() => scale(laid(), 10_000)).toThrow(/would make the picture more than .* across/);
    expect(() => fit(laid(), { targos: at(1, 1), bremen: at(1, 1) })).toThrow('different points');
    expect(() => scale(new Party(), 5)).toThrow('The map has no picture.');
  });
});
