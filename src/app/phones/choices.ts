import type { Seat } from '../../engine/phones';
import type { FromPhone } from '../../link/phone-messages';
import type { Command } from '../../rules/play/command-list';
import type { PhoneChoice } from '../../views/players/phone-view';

export type Choice = Extract<FromPhone, { type: 'job' | 'night' | 'anotherHitDie' }>;

function offers(choice: PhoneChoice | null, value: string): boolean {
  return !!choice?.choices.some((one) => one.value === value);
}

/** The only commands that a phone can bring about, each for its own character, and only as it was offered. */
export function commandFor(member: string, { character }: Seat, choice: Choice): Command | false {
  switch (choice.type) {
    case 'job':
      return offers(character.job, choice.job) && ({ type: 'setJob', member, job: choice.job } as Command);
    case 'night':
      return (
        offers(character.night, choice.plan) && ({ type: 'planRest', member, plan: choice.plan } as Command)
      );
    case 'anotherHitDie':
      return (
        character.maySpendMore &&
        character.hitDice.some(({ sides, left }) => sides === choice.sides && left > 0) &&
        ({ type: 'spendAnotherHitDie', member, sides: choice.sides } as Command)
      );
  }
}
