import { ABILITIES, ABILITY_NAMES, abilityModifier, type Ability } from '../../rules/basics/abilities';
import { proficiencyOf } from '../../rules/party/members';
import { sum } from '../../rules/basics/sums';
import { signed } from '../../rules/basics/words';
import { isScore, raise, type Doubt, type Scores } from '../found';
import { at, listAt, numberAt, textAt } from '../json';
import {
  activeModifiers,
  classesOf,
  editsOf,
  highest,
  total,
  type Class,
  type Edits,
  type Modifier,
} from './modifiers';

/** The file holds a character's choices and no totals. This is what every total is built from. */
export class Build {
  readonly doubts: Doubt[] = [];
  readonly classes: Class[];
  readonly edit: Edits;
  readonly level: number;
  readonly scores: Scores;
  private readonly modifiers: Modifier[];
  private readonly taken = new Set<Modifier>();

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

  /** Takes up the modifiers that a figure asks for. */
  where(matters: (modifier: Modifier) => boolean, type: string, ...subTypes: string[]): Modifier[] {
    const found = this.modifiers.filter(
      (one) => one.type === type && subTypes.includes(one.subType) && matters(one),
    );
    for (const one of found) this.taken.add(one);
    return found;
  }

  all(type: string, ...subTypes: string[]): Modifier[] {
    return this.where(() => true, type, ...subTypes);
  }

  /** Those that hold whatever the circumstances. */
  always(type: string, ...subTypes: string[]): Modifier[] {
    return this.where((one) => !one.restriction, type, ...subTypes);
  }

  /** The modifiers that no figure has asked for. */
  unread(): Modifier[] {
    return this.modifiers.filter((one) => !this.taken.has(one));
  }

  /** The 2024 rules move a character's increases from the species to the background. */
  get backgroundRaisesScores(): boolean {
    return listAt(this.stored, 'background.definition.grantedFeats').some((feat) =>
      /ability score/i.test(textAt(feat, 'name')),
    );
  }

  worth({ value, statId = 0, addsProficiency, addsAttunements }: Modifier): number {
    const attuned = addsAttunements
      ? listAt(this.stored, 'inventory').filter((item) => at(item, 'isAttuned') === true)
      : [];
    return (
      value +
      this.modifier(ABILITIES[statId - 1]) +
      (addsProficiency ? proficiencyOf(this) : 0) +
      attuned.length
    );
  }

  bonus(...subTypes: string[]): number {
    return sum(this.always('bonus', ...subTypes), (one) => this.worth(one));
  }

  private increasesTo(ability: Ability, subType: string): Modifier[] {
    const all = this.all('bonus', subType);
    const fromSpecies = total(all.filter(({ group }) => group === 'race'));
    if (!fromSpecies || !this.backgroundRaisesScores) return all;
    const text = `The species’ ${signed(fromSpecies)} to ${ABILITY_NAMES[ability]} is left out, as a 2024 background gives the increases.`;
    raise(this.doubts, ability, text);
    return all.filter(({ group }) => group !== 'race');
  }

  private scoreOf(ability: Ability): number | undefined {
    const id = ABILITIES.indexOf(ability) + 1;
    const stat = (list: string): number | undefined =>
      numberAt(
        listAt(this.stored, list).find((one) => numberAt(one, 'id') === id),
        'value',
      );
    const [base, override] = [stat('stats'), stat('overrideStats')];
    const subType = `${ABILITY_NAMES[ability].toLowerCase()}-score`;
    const bonuses = this.increasesTo(ability, subType);
    const [set, onTop] = [this.all('set', subType), this.all('stacking-bonus', subType)];
    if (override || base === undefined) return override || undefined;

    const raises = this.all('bonus', 'ability-score-maximum').filter((one) => (one.statId ?? id) === id);
    // Some features raise the limit only in their small print: "+4 to maximum score", "to a maximum of 30".
    const inWords = bonuses.map(({ restriction, value }) =>
      /maximum/i.test(restriction) ? Number(/\b[23]\d\b/.exec(restriction)?.[0] ?? 20 + value) : 20,
    );
    const limit = inWords.reduce((most, one) => Math.max(most, one), Math.max(base, 20 + total(raises)));
    const built = Math.min(limit, base + total(bonuses)) + (stat('bonusStats') ?? 0);
    return highest(set, built) + total(onTop);
  }
}
