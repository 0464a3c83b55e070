import type { Campaign } from '../campaign';

export const townFaults: (c: Campaign) => [boolean, string][] = () => [];
