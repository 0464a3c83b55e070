import type { Campaign } from '../../rules/state/campaign';
import type { Asked, ImportPlan } from '../imports/plan';
import { expeditionSheet } from './expedition';
import type { Group } from '../../rules/state/group';
import { inUnits } from '../../rules/basics/amounts';
import { unitsOf } from '../../rules/state/units';

export const transferQueries = {
  expeditionSheet,
  importPlan: async (c: Campaign, _: Group, asked: Asked): Promise<ImportPlan> => {
    const { importPlan } = await import('../imports/plan');
    return inUnits(unitsOf(c), () => importPlan(c, asked));
  },
  importLoads: async (c: Campaign, g: Group, command: unknown): Promise<string[]> => {
    const { importLoads } = await import('../imports/loads');
    return inUnits(unitsOf(c), () => importLoads(c, g, command));
  },
};
