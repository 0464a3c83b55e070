import type { Campaign } from './campaign';
import type { Activity } from './doings';
import type { Table } from './table';
import type { Conditions } from './conditions';
import type { Group } from './group';

/**
 * A rule that runs as time passes. Time moves in stretches over which the conditions hold still, and a
 * rule must give the same result however a stretch is cut up: count whole minutes, never fractions.
 */
export interface TimedRule {
  /** A rule of the whole campaign, which runs with the first group only. */
  isShared?: boolean;
  /** Unless it stops the clock, it changes nobody's load, speed, skill or cover, so a march's conditions outlast it. */
  keepsThePace?: boolean;
  /** False if the rule can have nothing to do for as long as this activity and these groups go on, which spares asking it again. */
  inPlay?(c: Campaign, g: Group, activity: Activity, table: Table): boolean;
  /** Called before the conditions are worked out, for a roll that they depend on. On a march, it may change them only when the rule has fallen due. */
  prepare?(c: Campaign, g: Group, table: Table, activity: Activity): void;
  /** Called before each stretch, for what starts with it. It must not change the conditions. */
  begin?(c: Campaign, g: Group, table: Table, conditions: Conditions): void;
  /** Minutes until this rule acts or changes the conditions; Infinity if it will not. */
  dueIn?(c: Campaign, g: Group, conditions: Conditions, table: Table): number;
  /** Called with the clock already at the end of the stretch, and the conditions as they were through it. */
  pass?(c: Campaign, g: Group, table: Table, conditions: Conditions, minutes: number): void;
}
