import type { Campaign } from '../../campaign';
import type { Slide } from './schema';

export const beastsInPath: (c: Campaign, slide: Slide, front?: number) => string[] = () => [];
