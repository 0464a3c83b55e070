import * as v from 'valibot';
import { command } from '../../state/command';
import { avalancheCommands } from './avalanche/commands';
import { callOffAvalanche } from './avalanche/ending';
import { challengeCommands } from './challenge/commands';
import { endChallenge } from './challenge/ending';
import { hailCommands } from './hail/commands';
import { endHail } from './hail/storm';
import { SCENE_NAMES } from '../../hazards/scene';
import { refuse } from '../../basics/refusal';

export const hazardCommands = {
  ...avalancheCommands,
  ...hailCommands,
  ...challengeCommands,

  /** What has happened stands, and the time that it took is spent. */
  callOffScene: command({
    input: v.object({}),
    label: (_c, { hazards: { scene } }) => `Call off the ${scene ? SCENE_NAMES[scene.kind] : 'scene'}`,
    run(c, g, table) {
      const scene = g.hazards.scene ?? refuse('There is no scene to call off.');
      if (scene.kind === 'hail') endHail(c, g, table, scene);
      else if (scene.kind === 'challenge') endChallenge(c, g, table, scene, 'is called off');
      else callOffAvalanche(c, g, table, scene);
    },
  }),
};
