import type { Campaign } from '../campaign';

export const sceneName: (c: Campaign) => string | null = () => null;
export const checkScene: (before: Campaign, after: Campaign, commandType: string) => void = () => undefined;
export const sceneFaults: (c: Campaign) => [boolean, string][] = () => [];
