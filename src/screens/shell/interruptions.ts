import { afterPaint } from '../../ui/after-paint';
import { late } from '../shared/late';

// What breaks in on a quiet day. The first dashboard is drawn without their code, but any tap can bring one up.
export const RollPanel = late(() => import('../rolls/RollPanel'));
export const MeetingCard = late(() => import('../encounters/MeetingCard'));
export const TakeoverActions = late(() => import('./TakeoverActions'));
export const Trouble = late(() => import('./Trouble'));

/** A failure is left for whichever is wanted to meet. */
export async function prefetchInterruptions(): Promise<void> {
  await afterPaint();
  await Promise.allSettled([RollPanel, MeetingCard, TakeoverActions, Trouble].map((part) => part.prefetch()));
}
