import type { Campaign } from '../../../rules/campaign';

export const planView: (c: Campaign) => object = () => ({});
