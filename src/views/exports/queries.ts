import type { Campaign } from '../../rules/state/campaign';
import type { Asked, ImportPlan } from '../imports/plan';
import { expeditionSheet } from './expedition';
import type { Group } from '../../rules/state/group';

export const transferQueries = {
  expeditionSheet,
  importPlan: async (c: Campaign, _: Group, asked: Asked): Promise<ImportPlan> =>
    (await import('../imports/plan')).importPlan(c, asked),
  importLoads: async (c: Campaign, g: Group, command: unknown): Promise<string[]> =>
    (await import('../imports/loads')).importLoads(c, g, command),
};
