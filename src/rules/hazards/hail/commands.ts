import * as v from 'valibot';
import { command } from '../../command';
import { Id } from '../../fields';
import { memberById, travellers } from '../../party/members';
import { counted } from '../../words';
import { checkStage, sceneOf } from '../scene';
import { COVERS, HailRounds, HailSize, type Cover } from './schema';
import { hailRound } from './storm';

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
    run(c, table, { size, rounds }) {
      checkStage(c);
      c.hazards.scene = { kind: 'hail', size, rounds, fallen: [], covers: {} };
      table.tell?.({ kind: 'hazard', rule: 'hail.damage', text: `Hail begins to fall, in ${size} stones.` });
    },
  }),

  takeCover: command({
    /** Null is everyone. */
    input: v.object({ member: v.nullable(Id), cover: v.picklist(COVERS) }),
    label: (c, { member, cover }) =>
      `${member ? memberById(c, member).name : 'Everyone'} ${COVER_NEWS[cover]}`,
    run(c, table, { member, cover }) {
      const hail = sceneOf(c, 'hail');
      const named = member ? memberById(c, member) : null;
      const who = named ? [named] : travellers(c);
      for (const { id } of who) hail.covers[id] = cover;
      const text = `${named?.name ?? 'Everyone'} ${COVER_NEWS[cover]}.`;
      table.tell?.({ kind: 'hazard', rule: 'hail.damage', who, text });
    },
  }),

  runHail: command({
    input: v.object({ rounds: HailRounds }),
    label: (_, { rounds }) => `${counted(rounds, 'round')} of hail`,
    run(c, table, { rounds }) {
      const hail = sceneOf(c, 'hail');
      for (let left = rounds; left && c.hazards.scene && !table.stopped; left--) hailRound(c, table, hail);
    },
  }),
};
