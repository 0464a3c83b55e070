import { PlayTable } from './play-table';
import { sensibly } from '../rules/play/rehearsal';
import type { Decision, Rolled } from '../rules/basics/dice/rolls';

/** The table of real play, with nobody at it to ask. */
export class StoryTable extends PlayTable {
  override decide<T extends Decision>(decisions: readonly T[]): Rolled<T, { choice: string }>[] {
    return sensibly(decisions);
  }
}
