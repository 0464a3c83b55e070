import { chanceToPass } from '../rules/basics/dice/odds';
import { edgeText } from '../rules/basics/dice/results';
import type { D20Test, Modifiers } from '../rules/basics/dice/rolls';
import { capitalised, percent, signed } from '../rules/basics/words';
import { present, why, type Why } from './parts';

export function modifierLines(modifiers: Modifiers): string[] {
  const terms = [
    ...modifiers.parts.map((part) => `${part.label} ${signed(part.value)}`),
    ...modifiers.bonusDice.map((die) => `${die.label} +d${die.sides}`),
  ];
  return present([terms.length > 0 && `${terms.join(', ')}.`, edgeText(modifiers)]);
}

export function chanceToFail(test: D20Test): number {
  return 1 - chanceToPass(test, test.dc);
}

export function testWhy(test: D20Test): Why {
  const title = `${test.who.name}: ${test.title}, DC ${test.dc}`;
  return why(
    test.rule,
    title,
    test.why,
    test.note,
    ...modifierLines(test),
    `${capitalised(percent(chanceToFail(test)))} to fail.`,
  );
}
