import { standingStill } from '../../camp/pitch';
import type { Campaign } from '../../state/campaign';
import type { Activity } from '../../state/doings';
import type { Group } from '../../state/group';
import type { Stint } from '../../state/stint';
import type { Table } from '../../state/table';
import { endDogsRest, endRestWithTheDogs } from './dogs';
import { endHalt } from './halting';
import { endMarch } from './marching';
import { endSleep } from './sleeping';
import { endJobs } from './working';

const ACTIVITIES = {
  march: 'travel',
  dogs: 'dogs-rest',
  'dogs-and-rest': 'dogs-rest',
  jobs: 'jobs',
  sleep: 'long-rest',
} as const;

/** What a group is doing through a stint, which is its own under its standing order unless another is given. */
export function activityNow(g: Group, stint = g.stint): Activity {
  return !stint || stint.kind === 'halt' ? standingStill(g) : ACTIVITIES[stint.kind];
}

/** Settles a stint, run out or cut short. Gives the next, where one leads straight on to another. */
export function endStint(c: Campaign, g: Group, table: Table, stint: Stint): Stint | null {
  switch (stint.kind) {
    case 'march':
      return endMarch(c, g, table, stint);
    case 'halt':
      return endHalt(c, g, table, stint);
    case 'dogs':
      return endDogsRest(c, g, table, stint);
    case 'dogs-and-rest':
      return endRestWithTheDogs(c, g, table, stint);
    case 'jobs':
      return endJobs(c, g, table, stint);
    case 'sleep':
      return endSleep(c, g, table);
  }
}
