import { feedDogsLate } from '../../animals/feeding';
import { makeCamp } from '../../camp/pitch';
import { shiftMinutesLeft } from '../../camp/work';
import { rollDeathSaves } from '../../checks/death-saves';
import { climbOut } from '../../cold/frigid';
import { isDying, stabilise } from '../../party/hit-points';
import { everyoneWith, memberById } from '../../party/members';
import { rollWaking } from '../../party/waking';
import type { Campaign } from '../../state/campaign';
import type { Group } from '../../state/group';
import type { Stint } from '../../state/stint';
import type { Table } from '../../state/table';
import { teamsToRest } from '../day/march';
import type { Move } from '../day/routine';
import { leadTheDogs } from '../day/spent-dogs';
import { beginDogsRest } from './dogs';
import { beginHalt } from './halting';
import { beginMarch } from './marching';
import { beginSleep } from './sleeping';
import { beginEvening, beginJobs } from './working';

/** Gives the stint that a move begins with. A move that takes no time is made at once, and has none. */
export function beginMove(c: Campaign, g: Group, table: Table, move: Move): Stint | null {
  switch (move.type) {
    case 'travel':
      return beginMarch(c, g, table, move.minutes);
    case 'restTheDogs':
      return beginDogsRest(c, g, table, teamsToRest(c, g));
    case 'halt':
      return beginHalt(c, g, move.minutes);
    case 'doJobs':
      return beginJobs(c, g, table, shiftMinutesLeft(c, g));
    case 'passEvening':
      return beginEvening(c, g, table);
    case 'longRest':
      return beginSleep(c, g, table);
    case 'warmUp':
      throw new Error('Warming up is played by hand, and is no standing order.');
    case 'makeCamp':
      makeCamp(c, g, table);
      break;
    case 'feedTheDogs':
      feedDogsLate(c, g, table);
      break;
    case 'leadTheDogs':
      leadTheDogs(c, g, table);
      break;
    case 'rollDeathSaves':
      rollDeathSaves(c, g, table, everyoneWith(c, g).filter(isDying));
      break;
    case 'stabilise':
      stabilise(memberById(c, move.member));
      rollWaking(c, g, table);
      break;
    case 'climbOut':
      for (const id of move.members) climbOut(table, memberById(c, id));
  }
  return null;
}
