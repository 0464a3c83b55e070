import type { Campaign } from '../../rules/state/campaign';
import type { Asked } from '../imports/plan';
import { expeditionSheet } from './expedition';
import type { Group } from '../../rules/state/group';
import { lateQuery } from '../late-query';

export const transferQueries = {
  expeditionSheet,
  importPlan: lateQuery(async () => {
    const { importPlan } = await import('../imports/plan');
    return (c: Campaign, _: Group, asked: Asked) => importPlan(c, asked);
  }),
  importLoads: lateQuery(async () => (await import('../imports/loads')).importLoads),
};
