import type { TimedRule } from '../time/timed-rule';
import { deliver, minutesToNextDelivery } from './deliveries';

export const townLife: TimedRule = { dueIn: minutesToNextDelivery, pass: deliver };
