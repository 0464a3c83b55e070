import type { ReactElement } from 'react';

export const HazardButton: (props: { className?: string }) => ReactElement | null = () => null;
export const SceneAlert: () => ReactElement | null = () => null;
