import type { Campaign } from '../../state/campaign';
import { passAllOf } from '../time/pass-time';
import { standingStill } from '../../camp/pitch';
import type { Table } from '../../state/table';
import { ROUND_SECONDS } from '../../hazards/scene';
import type { Group } from '../../state/group';

/** Hands a scene's minutes to the hourly and daily rules. */
export function spend(c: Campaign, g: Group, table: Table, minutes: number): void {
  passAllOf(c, g, table, minutes, standingStill(g));
}

/** The clock counts whole minutes, so a part of one is charged in full. */
export function spendRounds(c: Campaign, g: Group, table: Table, rounds: number): void {
  spend(c, g, table, Math.ceil((rounds * ROUND_SECONDS) / 60));
}
