import type { Campaign } from '../../../rules/campaign';

export const hazardView: (c: Campaign) => object = () => ({});
