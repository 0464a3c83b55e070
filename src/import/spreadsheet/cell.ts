import * as v from 'valibot';
import { numberIn, readsEitherWay, type Mark } from '../../text/numbers';
import { quoted } from '../found';
import { plainWords } from '../../rules/basics/words';
import type { Measure } from './units';
import { refuse } from '../../rules/basics/refusal';

/** How one file writes its numbers. */
export interface Notation {
  delimiter: string;
  /** The decimal mark, where the file's own numbers settle it. */
  mark: Mark | undefined;
}

const FIGURE =
  /^([+-]?)\s*((?:\d+ )?\d+\/\d+|[.,]?\d+(?:[.,]\d+|[ '’]\d{3})*(?:e[+-]?\d+)?)[.,]?\s*(\D*?)\.?$/;

const DATE = /^(\d{4}-\d\d-\d\d|\d\d?-[a-z]{3}|[a-z]{3}-\d\d?)$/i;

/** The sign, the figure and the unit; none, if it is not written that way. */
function partsOf(written: string): string[] {
  const tidy = written
    .replace(/[¼-¾⅐-⅞]/, ' $&')
    .normalize('NFKC')
    .toLowerCase()
    .replace('⁄', '/')
    .replace(/[−–]/g, '-')
    .replace(/^[x×]|[$€£]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return (tidy.length <= 40 && FIGURE.exec(tidy)?.slice(1)) || [];
}

/** A cell with something in it. Whatever cannot be read is refused, naming the cell and the cause. */
export class Cell {
  constructor(
    readonly text: string,
    private readonly place: () => string,
    private readonly notation: Notation,
    /** The header's unit. */
    private readonly unit: string,
  ) {}

  refuse(cause: string): never {
    refuse(`${this.place()}: ${quoted(this.text)} ${cause}`);
  }

  /** `value` was read from this cell, and has to fit the campaign's own schema. */
  checked<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
    const parsed = v.safeParse(schema, value, { abortEarly: true });
    if (parsed.success) return parsed.output;
    const { message } = parsed.issues[0];
    return this.refuse(`cannot be used.${message.startsWith('Invalid') ? '' : ` ${message}`}`);
  }

  /** `part` is the piece of the cell to read, where it holds more than one thing. */
  measure({ noun, units, large }: Measure, part = this.text): number {
    const [sign, figure, own] = partsOf(part);
    const unit = own || (Object.hasOwn(units, this.unit) ? this.unit : '');
    const scale = Object.hasOwn(units, unit) ? units[unit] : undefined;
    const value = figure && scale ? this.valueOf(figure, !!large) * scale : NaN;
    if (Number.isFinite(value)) return sign === '-' && value ? -value : value;
    const advice = DATE.test(this.text)
      ? ' The spreadsheet has made a date of it: format the cell as text.'
      : '';
    return this.refuse(`is not ${noun}.${advice}`);
  }

  /** Whether the cell or its header names one of the measure's units. */
  isIn({ units }: Measure): boolean {
    const unit = partsOf(this.text)[2] || this.unit;
    return !!unit && Object.hasOwn(units, unit);
  }

  /** The first of the choices whose pattern fits its plain words. */
  choice<T>(choices: readonly (readonly [RegExp, T])[], advice: string): T {
    return this.match(choices) ?? this.refuse(`is not understood. Write ${advice}.`);
  }

  match<T>(choices: readonly (readonly [RegExp, T])[]): T | undefined {
    const words = plainWords(this.text.replace(/[✓✔☑✅●]/u, 'yes'));
    return choices.find(([pattern]) => pattern.test(words))?.[1];
  }

  yes(): boolean {
    return this.choice(
      [
        [YES, true],
        [NO, false],
      ],
      'yes or no',
    );
  }

  /** A list's entries. Commas inside brackets do not part them. */
  entries(): string[] {
    const entries = this.text.split(/[,;\n](?![^()]*\))/).map((entry) => entry.trim());
    return entries.filter((entry) => !NO.test(plainWords(entry)));
  }

  private valueOf(figure: string, large: boolean): number {
    const fraction = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(figure);
    if (fraction) return Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]);
    const [digits = '', power = 0] = figure.split('e');
    if (power) return Number(`${digits.replace(',', '.')}e${power}`);
    return numberIn(digits, readsEitherWay(digits) ? this.markOf(digits, large) : undefined);
  }

  /** For "1,250" and "1.250". */
  private markOf(figure: string, large: boolean): Mark {
    const { mark, delimiter } = this.notation;
    if (mark) return mark;
    if (figure.includes('.') ? delimiter === ',' : large && delimiter !== ';') return '.';
    const [thousands, decimal] = [
      figure.replace(/\D/, ''),
      figure.endsWith('0') ? figure.slice(0, -1) : `${figure}0`,
    ];
    return this.refuse(`could be thousands or a decimal. Write ${thousands} or ${decimal}.`);
  }
}

export const YES = /^(yes|y|true|x|1)$/;
export const NO = /^(no|n|false|0|none|nothing|)$/;
