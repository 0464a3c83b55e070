import type { Tone } from '../parts';
import type { Label, Meter } from './view';

/* All that a phone is ever told of the campaign. Like the players' view, it is filled in field by field. */

export interface Claimable {
  id: string;
  name: string;
}

export interface PhoneChoice {
  value: string;
  choices: { value: string; label: string }[];
}

export interface PhoneCharacter {
  name: string;
  time: string;
  weather: string;
  /** Such as "Dying". */
  state: Label | null;
  hp: Meter;
  cold: Label[];
  warmth: Meter | null;
  food: Label[];
  exhaustion: { level: number; text: string; tone: Tone };
  load: Meter & { note: string };
  job: PhoneChoice | null;
  night: (PhoneChoice & { comfort: string }) | null;
  hitDice: { sides: number; left: number; heals: string; suggested: number }[];
  /** A short rest has just ended, and left them wounded. */
  maySpendMore: boolean;
}

export interface PhoneQuestion {
  title: string;
  /** "d20 +6", or "1d8 + 2". Empty for a choice. */
  roll: string;
  notes: string[];
  needs: 'total' | 'face' | 'choice';
  choices: PhoneChoice['choices'];
  min: number;
  max: number;
}
