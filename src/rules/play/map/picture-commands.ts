import * as v from 'valibot';
import { amount, Id } from '../../basics/fields';
import { say } from '../../basics/sentences';
import { fitToPicture, layPicture, pictureOf, setScale } from '../../map/picture';
import { placeById } from '../../map/whereabouts';
import { command } from '../../state/command';
import { MAP_REACH, Spot } from '../../state/map';
import { StoredPicture } from '../../state/picture';

const Pin = v.object({ place: Id, position: Spot });
const RULING = { kind: 'ruling', rule: 'map.picture', to: 'dm' } as const;

export const pictureCommands = {
  layPicture: command({
    input: StoredPicture,
    label: (c) => (c.picture ? 'Change the map’s picture' : 'Lay a picture under the map'),
    run(c, _, table, { hash, width, height }) {
      layPicture(c, { hash, width, height });
      table.tell?.({ ...RULING, text: 'A picture is laid under the map.' });
    },
  }),

  scalePicture: command({
    input: v.object({
      points: v.tuple([Spot, Spot]),
      miles: amount(0.01, MAP_REACH, 'miles'),
      mapFollows: v.boolean(),
    }),
    label: () => 'Set the picture’s scale',
    run(c, _, table, { points, miles: distance, mapFollows }) {
      setScale(c, points, distance, mapFollows);
      table.tell?.({ ...RULING, text: say`The map’s picture is ${{ miles: pictureOf(c).miles }} across.` });
    },
  }),

  fitToPicture: command({
    input: v.object({ pins: v.tuple([Pin, Pin]) }),
    label: () => 'Fit the places to the picture',
    run(c, _, table, { pins }) {
      fitToPicture(c, pins);
      const places = pins.map(({ place }) => placeById(c, place));
      table.tell?.({ ...RULING, text: say`The map is fitted to its picture by ${places}.` });
    },
  }),

  sharePicture: command({
    input: v.object({ shared: v.boolean() }),
    label: (_, _g, { shared }) =>
      shared ? 'Show the players the picture' : 'Keep the picture from the players',
    run(c, _, table, { shared }) {
      pictureOf(c).shared = shared;
      table.tell?.({
        ...RULING,
        text: `The map’s picture is ${shared ? 'shown to' : 'kept from'} the players.`,
      });
    },
  }),

  removePicture: command({
    input: v.object({}),
    label: () => 'Remove the map’s picture',
    run(c, _, table) {
      pictureOf(c);
      c.picture = null;
      table.tell?.({ ...RULING, text: 'The picture is taken from under the map.' });
    },
  }),
};
