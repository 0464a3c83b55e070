import * as v from 'valibot';
import { command, refuse } from '../command';
import { avalancheCommands } from './avalanche/commands';
import { callOffAvalanche } from './avalanche/ending';
import { challengeCommands } from './challenge/commands';
import { endChallenge } from './challenge/ending';
import { hailCommands } from './hail/commands';
import { endHail } from './hail/storm';
import { SCENE_NAMES } from './scene';

export const hazardCommands = {
  ...avalancheCommands,
  ...hailCommands,
  ...challengeCommands,

  /** What has happened stands, and the time that it took is spent. */
  callOffScene: command({
    input: v.object({}),
    label: ({ hazards: { scene } }) => `Call off the ${scene ? SCENE_NAMES[scene.kind] : 'scene'}`,
    run(c, table) {
      const scene = c.hazards.scene ?? refuse('There is no scene to call off.');
      if (scene.kind === 'hail') endHail(c, table, scene);
      else if (scene.kind === 'challenge') endChallenge(c, table, scene, 'is called off');
      else callOffAvalanche(c, table, scene);
    },
  }),
};
