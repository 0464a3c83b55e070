import { sketch } from '../../pictures';

const spot = (pick) => ({ x: pick([-12, -3, 0, 4.5, 9]), y: pick([-7, 0, 2, 11]) });
const after = ['layPicture'];

export default {
  layPicture: { input: ({ pick }) => sketch('dale', { width: pick([600, 1200]), height: 600 }).picture },
  scalePicture: {
    after,
    input: ({ pick }) => ({
      points: [spot(pick), spot(pick)],
      miles: pick([2, 10, 30]),
      mapFollows: pick([true, false]),
    }),
  },
  fitToPicture: {
    after,
    input: ({ c, id, pick }) => ({ pins: [0, 1].map(() => ({ place: id(c.places), position: spot(pick) })) }),
  },
  sharePicture: { after, input: ({ pick }) => ({ shared: pick([true, false]) }) },
  removePicture: { after },
};
