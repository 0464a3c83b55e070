import type { Campaign } from '../../rules/campaign';
import type { Asked, ImportPlan } from '../imports/plan';
import { expeditionSheet } from './expedition';

export const transferQueries = {
  expeditionSheet,
  importPlan: async (c: Campaign, asked: Asked): Promise<ImportPlan> =>
    (await import('../imports/plan')).importPlan(c, asked),
  importLoads: async (c: Campaign, command: unknown): Promise<string[]> =>
    (await import('../imports/loads')).importLoads(c, command),
};
