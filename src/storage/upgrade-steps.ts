import { apply } from 'mutative';
import * as v from 'valibot';
import { Campaign } from '../rules/state/campaign';
import type { Database } from './database';
import { difference } from './patches';
import { Step, type Head } from './records';
import { upgraded } from './upgrade';

/** Each way. It bounds the work of opening a campaign for the first time after an update. */
const STEPS_KEPT = 50;

type Stored = Record<string, unknown>;

function parsed(stored: Stored): Campaign {
  return v.parse(Campaign, upgraded(stored));
}

/** The same step between the upgraded states. */
function rewritten(step: Step, before: Stored, after: Stored): Step {
  const end = parsed(after);
  const replay = step.replay && {
    ...step.replay,
    rewind: difference(parsed(apply(after, step.replay.rewind)), end).undo,
  };
  return { ...step, ...difference(parsed(before), end), replay };
}

/**
 * An undo step's patches fit only the format that wrote them. This walks from the campaign as it is `stored` through
 * the steps around it, and gives them in today's format by number. The history ends at one that cannot be read.
 */
export async function upgradedSteps(
  database: Database,
  head: Head,
  stored: Stored,
): Promise<Map<number, Step>> {
  const steps = new Map<number, Step>();
  async function walk(first: number, count: number, way: 'undo' | 'redo'): Promise<void> {
    for (let i = 0, from = stored; i < Math.min(count, STEPS_KEPT); i++) {
      const number = way === 'undo' ? first - i : first + i;
      const record = await database.use((db) => db.get('steps', [head.id, number]));
      try {
        const step = v.parse(Step, record);
        const to = apply(from, step[way]);
        steps.set(number, way === 'undo' ? rewritten(step, to, from) : rewritten(step, from, to));
        from = to;
      } catch {
        return;
      }
    }
  }
  await walk(head.stepsDone, head.stepsDone - head.stepsDropped, 'undo');
  await walk(head.stepsDone + 1, head.stepsKnown - head.stepsDone, 'redo');
  return steps;
}
