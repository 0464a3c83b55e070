import { ABILITIES, ABILITY_NAMES, abilityModifier, type Ability } from '../../rules/party/abilities';
import { proficiencyOf } from '../../rules/party/members';
import { sum } from '../../rules/sums';
import { isScore, type Doubt, type Scores } from '../found';
import { listAt, numberAt } from '../json';
import {
  activeModifiers,
  classesOf,
  editsOf,
  matching,
  total,
  type Class,
  type Edits,
  type Modifier,
} from './modifiers';

/** The file holds a character's choices and no totals. This is what every total is built from. */
export class Build {
  readonly doubts: Doubt[] = [];
  readonly classes: Class[];
  readonly modifiers: Modifier[];
  readonly edit: Edits;
  readonly level: number;
  readonly scores: Scores;

  constructor(readonly stored: unknown) {
    this.classes = classesOf(stored);
    this.modifiers = activeModifiers(stored, this.classes);
    this.edit = editsOf(stored);
    this.level = sum(this.classes, (one) => one.levels);
    this.scores = Object.fromEntries(ABILITIES.map((ability) => [ability, this.scoreOf(ability)]));
  }

  modifier(ability: Ability | undefined): number {
    const score = ability && this.scores[ability];
    return isScore(score) ? abilityModifier(score) : 0;
  }

  /** Those that hold whatever the circumstances. */
  always(type: string, ...subTypes: string[]): Modifier[] {
    return matching(this.modifiers, type, ...subTypes).filter((one) => !one.restriction);
  }

  worth({ value, statId = 0, addsProficiency }: Modifier): number {
    return value + this.modifier(ABILITIES[statId - 1]) + (addsProficiency ? proficiencyOf(this) : 0);
  }

  bonus(...subTypes: string[]): number {
    return sum(this.always('bonus', ...subTypes), (one) => this.worth(one));
  }

  private scoreOf(ability: Ability): number | undefined {
    const id = ABILITIES.indexOf(ability) + 1;
    const stat = (list: string): number | undefined =>
      numberAt(
        listAt(this.stored, list).find((one) => numberAt(one, 'id') === id),
        'value',
      );
    const [base, override] = [stat('stats'), stat('overrideStats')];
    if (override || base === undefined) return override || undefined;

    const subType = `${ABILITY_NAMES[ability].toLowerCase()}-score`;
    const bonuses = matching(this.modifiers, 'bonus', subType);
    const raises = matching(this.modifiers, 'bonus', 'ability-score-maximum').filter(
      (one) => (one.statId ?? id) === id,
    );
    // Some features raise the limit only in their small print: "+4 to maximum score", "to a maximum of 30".
    const inWords = bonuses.map(({ restriction, value }) =>
      /maximum/i.test(restriction) ? Number(/\b[23]\d\b/.exec(restriction)?.[0] ?? 20 + value) : 20,
    );
    const limit = inWords.reduce((most, one) => Math.max(most, one), Math.max(base, 20 + total(raises)));
    const built = Math.min(limit, base + total(bonuses)) + (stat('bonusStats') ?? 0);
    return matching(this.modifiers, 'set', subType).reduce((most, one) => Math.max(most, one.value), built);
  }
}
