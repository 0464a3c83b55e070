import type { Campaign } from '../rules/state/campaign';
import { rollFace, rollFaces } from '../rules/basics/dice/generator';
import {
  d20sFor,
  rollFromFaces,
  rollFromTotal,
  testFromFaces,
  testFromOutcome,
  testFromTotal,
} from '../rules/basics/dice/results';
import {
  diceText,
  type D20Test,
  type Decision,
  type DiceRoll,
  type Result,
  type Rolled,
  type TestResult,
} from '../rules/basics/dice/rolls';
import type { Happening, NewEntry } from '../rules/basics/journal';
import type { Answers } from '../storage/records';
import { Unanswered, asksOf } from './questions';
import type { Table } from '../rules/state/table';
import { textOf, joined } from '../rules/basics/sentences';
import { askForChoice, askForRoll, askForTest, numbered, type Ask } from '../views/asks';
import { inUnits, unitsInUse } from '../rules/basics/amounts';
import { retold } from '../rules/basics/retold';
import { isHireling } from '../rules/party/members';
import { isSplit, playedGroup } from '../rules/state/group';
import { capitalised } from '../rules/basics/words';

type Askable = D20Test | DiceRoll | Decision;

/** What is stored is the same whichever units the DM reads. */
export function entryOf(
  at: number,
  { kind, to, weight = 'routine', text, who = [], rule, rolls = [], details = [], bearings, beat }: Happening,
): NewEntry {
  const { marks } = joined([text, ...details], '\n');
  const entry = {
    at,
    kind,
    text: textOf(text),
    who: who.map(({ id, name }) => ({ id, name })),
    rule: rule ?? null,
    rolls: [...rolls],
    details: details.map(textOf),
    to,
    ...(weight !== 'routine' && { weight }),
    ...(beat && weight !== 'routine' && { beat }),
    ...(marks.length > 0 && { marks: [...marks] }),
    ...(bearings && { bearings }),
  };
  return unitsInUse() === 'imperial' ? entry : inUnits('imperial', () => retold(entry));
}

/** The table of real play: it takes the answers given so far, rolls what the dice mode lets it, and asks for the rest. */
export class PlayTable implements Table {
  stopped: Table['stopped'] = null;
  encounters: Table['encounters'] = 'met';
  about: Table['about'];
  readonly entries: NewEntry[] = [];
  /** Every roll of the run as it fell, so that one can be changed while the others stand. */
  readonly rolled: Answers = {};
  /** What has been asked for, by key, as the rule gave it. */
  readonly open = new Map<string, Askable>();
  private readonly seen = new Map<string, number>();

  constructor(
    private readonly c: Campaign,
    private readonly answers: Answers,
  ) {}

  tell(happening: Happening): void {
    const entry = entryOf(this.c.now, happening);
    // The sky is everyone's.
    if (this.about && happening.kind !== 'weather')
      entry.group = { id: this.about.id, name: this.about.name };
    else if (isSplit(this.c)) entry.sharedBy = this.c.groups.map(({ id }) => id);
    this.entries.push(entry);
  }

  together(jobs: (() => void)[]): void {
    const open: Ask[] = [];
    for (const job of jobs) open.push(...asksOf(job));
    if (open.length) throw new Unanswered(open);
  }

  test<T extends D20Test>(tests: readonly T[]): Rolled<T, TestResult>[] {
    return this.ask(tests, () => 'd20', askForTest).map(([test, key]) => ({
      asked: test,
      ...this.settleTest(test, key),
    }));
  }

  roll<T extends DiceRoll>(rolls: readonly T[]): Rolled<T, Result>[] {
    return this.ask(rolls, diceText, askForRoll).map(([roll, key]) => ({
      asked: roll,
      ...this.settleRoll(roll, key),
    }));
  }

  decide<T extends Decision>(decisions: readonly T[]): Rolled<T, { choice: string }>[] {
    return this.ask(decisions, () => 'choice', askForChoice).map(([decision, key]) => {
      const choice = this.choiceFor(decision, key) ?? '';
      this.rolled[key] = { kind: 'choice', value: choice };
      return { asked: decision, choice };
    });
  }

  /** Nobody is asked to choose between one thing, and an earlier choice stands only while it is still offered. */
  private choiceFor({ choices }: Decision, key: string): string | undefined {
    const answer = this.answers[key];
    return choices.find(
      ({ value }) => choices.length === 1 || (answer?.kind === 'choice' && answer.value === value),
    )?.value;
  }

  /** A roll is named by when, why and whose it is, so an answer still fits after an earlier roll has been changed. */
  private keyFor(roll: Askable, dice: string): string {
    const group = this.about ? ` ${this.about.id}` : '';
    const name = `${this.c.now} ${roll.rule} ${roll.who.id} ${dice}${group}`;
    const count = this.seen.get(name) ?? 0;
    this.seen.set(name, count + 1);
    return `${name} ${count}`;
  }

  private isOpen(roll: Askable, key: string): boolean {
    if ('choices' in roll) return this.choiceFor(roll, key) === undefined;
    const answer = this.answers[key];
    if (answer) return answer.kind === 'ask';
    if ('count' in roll && roll.count === 0) return false;
    if (this.c.diceMode !== 'players') return this.c.diceMode === 'table';
    return (
      roll.roller === 'player' && !this.c.members.some((one) => one.id === roll.who.id && isHireling(one))
    );
  }

  private ask<T extends Askable>(
    rolls: readonly T[],
    diceOf: (roll: T) => string,
    askFor: (roll: T, key: string) => Ask,
  ): [T, string][] {
    const keyed = rolls.map((roll): [T, string] => [roll, this.keyFor(roll, diceOf(roll))]);
    const open = keyed.filter(([roll, key]) => this.isOpen(roll, key));
    for (const [roll, key] of open) this.open.set(key, roll);
    if (open.length)
      throw new Unanswered(numbered(open.map(([roll, key]) => this.withGroup(askFor(roll, key), roll))));
    return keyed;
  }

  /** While the party is split, each row says whose it is. */
  private withGroup(ask: Ask, { who }: Askable): Ask {
    const { c } = this;
    if (!isSplit(c)) return ask;
    const roller = [...c.members, ...c.animals, ...c.vehicles].find(({ id }) => id === who.id);
    const whose = roller?.group ?? this.about?.id;
    if (!whose) return ask;
    const { id, name } = playedGroup(c, whose);
    return { ...ask, group: { id, name: capitalised(name) } };
  }

  private settleTest(test: D20Test, key: string): TestResult {
    const answer = this.answers[key];
    if (answer?.kind === 'outcome' || (answer?.kind === 'typed' && test.needs !== 'face')) {
      this.rolled[key] = answer;
      return answer.kind === 'outcome'
        ? testFromOutcome(test, key, answer.passed)
        : testFromTotal(test, key, answer.value);
    }
    const earlier = answer?.kind === 'rolled' ? answer : { faces: [], bonusFaces: [] };
    const faces =
      answer?.kind === 'typed'
        ? [answer.value]
        : Array.from({ length: d20sFor(test) }, (_, i) => earlier.faces[i] ?? rollFace(this.c, 20));
    const bonusFaces = test.bonusDice.map((die, i) => earlier.bonusFaces[i] ?? rollFace(this.c, die.sides));
    this.rolled[key] = answer?.kind === 'typed' ? answer : { kind: 'rolled', faces, bonusFaces };
    return testFromFaces(test, key, faces, bonusFaces);
  }

  private settleRoll(roll: DiceRoll, key: string): Result {
    const answer = this.answers[key];
    if (answer?.kind === 'typed') {
      this.rolled[key] = answer;
      return rollFromTotal(roll, key, answer.value);
    }
    const faces = answer?.kind === 'rolled' ? answer.faces : rollFaces(this.c, roll.count, roll.sides);
    this.rolled[key] = { kind: 'rolled', faces, bonusFaces: [] };
    return rollFromFaces(roll, key, faces);
  }
}
