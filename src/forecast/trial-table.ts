import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { sensibly } from '../rules/play/rehearsal';
import type { DiceState } from '../rules/basics/dice/generator';
import { bonusOf, edgeOf } from '../rules/basics/dice/results';
import type { D20Test, Decision, DiceRoll, Result, Rolled, TestResult } from '../rules/basics/dice/rolls';
import type { RollRecord } from '../rules/basics/journal';
import type { HarmCounter } from '../rules/state/harm';
import type { Table } from '../rules/state/table';

/** Rules hand records on only to the journal, and a trial keeps none. */
const UNRECORDED: RollRecord = {
  key: '',
  title: '',
  dice: '',
  faces: [],
  kept: null,
  parts: [],
  edge: null,
  total: null,
  dc: null,
  passed: null,
};

/** Rolls the faces that play would roll from the same stream, and records nothing. */
export class TrialTable implements Table {
  stopped: Table['stopped'] = null;
  harmed?: HarmCounter;
  encounters: Table['encounters'];
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(dice: DiceState) {
    this.generator = xoroshiro128plusFromState(dice);
  }

  get dice(): DiceState {
    return this.generator.getState();
  }

  test<T extends D20Test>(tests: readonly T[]): Rolled<T, TestResult>[] {
    return tests.map((asked) => {
      const edge = edgeOf(asked);
      let face = this.face(20);
      if (edge) face = (edge > 0 ? Math.max : Math.min)(face, this.face(20));
      let total = face + bonusOf(asked);
      for (const { sides } of asked.bonusDice) total += this.face(sides);
      return { asked, total, passed: asked.dc === null || total >= asked.dc, face, record: UNRECORDED };
    });
  }

  roll<T extends DiceRoll>(rolls: readonly T[]): Rolled<T, Result>[] {
    return rolls.map((asked) => {
      let total = asked.bonus;
      for (let die = 0; die < asked.count; die++) total += this.face(asked.sides);
      return { asked, total, record: UNRECORDED };
    });
  }

  decide<T extends Decision>(decisions: readonly T[]): Rolled<T, { choice: string }>[] {
    return sensibly(decisions);
  }

  private face(sides: number): number {
    return uniformInt(this.generator, 1, sides);
  }
}
