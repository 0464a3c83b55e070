import * as v from 'valibot';
import { command } from '../../../state/command';
import { Id } from '../../../basics/fields';
import { memberById, everyoneWith } from '../../../party/members';
import { counted } from '../../../basics/words';
import { checkStage, sceneOf } from '../../../hazards/scene';
import { COVERS, HailRounds, HailSize, type Cover } from '../../../state/hazards/hail';
import { hailRound } from './storm';
import { say } from '../../../basics/sentences';

const COVER_NEWS: Record<Cover, string> = {
  open: 'stands in the open',
  partial: 'finds partial cover',
  curled: 'curls up',
  sheltered: 'gets under shelter',
};

export const hailCommands = {
  startHail: command({
    input: v.object({ size: HailSize, rounds: HailRounds }),
    label: () => 'Start a hailstorm',
    run(c, g, table, { size, rounds }) {
      checkStage(c, g);
      g.hazards.scene = { kind: 'hail', size, rounds, fallen: [], covers: {} };
      table.tell?.({
        kind: 'hazard',
        rule: 'hail.damage',
        to: 'all',
        weight: 'turning',
        text: `Hail begins to fall, in ${size} stones.`,
      });
    },
  }),

  takeCover: command({
    /** Null is everyone. */
    input: v.object({ member: v.nullable(Id), cover: v.picklist(COVERS) }),
    label: (c, _, { member, cover }) =>
      `${member ? memberById(c, member).name : 'Everyone'} ${COVER_NEWS[cover]}`,
    run(c, g, table, { member, cover }) {
      const hail = sceneOf(g, 'hail');
      const named = member ? memberById(c, member) : null;
      const who = named ? [named] : everyoneWith(c, g);
      for (const { id } of who) hail.covers[id] = cover;
      const text = say`${named ?? 'Everyone'} ${COVER_NEWS[cover]}.`;
      table.tell?.({ kind: 'hazard', rule: 'hail.damage', who, to: 'all', text });
    },
  }),

  runHail: command({
    input: v.object({ rounds: HailRounds }),
    label: (_, _g, { rounds }) => `${counted(rounds, 'round')} of hail`,
    run(c, g, table, { rounds }) {
      const hail = sceneOf(g, 'hail');
      for (let left = rounds; left && g.hazards.scene && !table.stopped; left--) hailRound(c, g, table, hail);
    },
  }),
};
