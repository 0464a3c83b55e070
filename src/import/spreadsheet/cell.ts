import * as v from 'valibot';
import { refuse } from '../../rules/command';
import { numberIn, readsEitherWay, type Mark } from '../../text/numbers';
import { quoted } from '../found';
import { POUNDS_A_KILO } from '../wares';
import { plainWords } from '../../rules/words';

/** How one file writes its numbers. */
export interface Notation {
  delimiter: string;
  /** The decimal mark, where the file's own numbers settle it. */
  mark: Mark | undefined;
}

export interface Measure {
  noun: string;
  /** What each unit comes to. The empty one is for a bare number. */
  units: Record<string, number>;
  /** Runs to thousands sooner than to three decimals. */
  large?: boolean;
}

export const NUMBER: Measure = { noun: 'a number', units: { '': 1 } };
export const COUNT: Measure = {
  noun: 'a count',
  units: { '': 1, x: 1, pc: 1, pcs: 1, day: 1, days: 1 },
  large: true,
};
export const FEET: Measure = {
  noun: 'a speed',
  units: { '': 1, ft: 1, feet: 1, "'": 1, '’': 1, m: 1 / 0.3 },
};
export const POUNDS: Measure = {
  noun: 'a weight',
  units: {
    '': 1,
    lb: 1,
    lbs: 1,
    pound: 1,
    pounds: 1,
    '#': 1,
    oz: 1 / 16,
    kg: POUNDS_A_KILO,
    g: POUNDS_A_KILO / 1000,
  },
};
export const COPPERS: Measure = {
  noun: 'a sum of coins',
  units: { '': 100, pp: 1000, gp: 100, gold: 100, ep: 50, sp: 10, silver: 10, cp: 1, copper: 1 },
  large: true,
};

const FIGURE =
  /^([+-]?)\s*((?:\d+ )?\d+\/\d+|[.,]?\d+(?:[.,]\d+|[ '’]\d{3})*(?:e[+-]?\d+)?)[.,]?\s*(\D*?)\.?$/;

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
    const written = part
      .replace(/[¼-¾⅐-⅞]/, ' $&')
      .normalize('NFKC')
      .toLowerCase();
    const tidy = written
      .replace('⁄', '/')
      .replace(/[−–]/g, '-')
      .replace(/^[x×]|[$€£]/g, '')
      .replace(/\s+/g, ' ')
      .trim();
    const [, sign, figure, own] = (tidy.length <= 40 && FIGURE.exec(tidy)) || [];
    const unit = own || (Object.hasOwn(units, this.unit) ? this.unit : '');
    const scale = Object.hasOwn(units, unit) ? units[unit] : undefined;
    const value = figure && scale ? this.valueOf(figure, !!large) * scale : NaN;
    return Number.isFinite(value) ? (sign === '-' && value ? -value : value) : this.refuse(`is not ${noun}.`);
  }

  /** The first of the choices whose pattern fits its plain words. */
  choice<T>(choices: readonly (readonly [RegExp, T])[], advice: string): T {
    const words = plainWords(this.text.replace(/[✓✔☑✅●]/u, 'yes'));
    const found = choices.find(([pattern]) => pattern.test(words));
    return found ? found[1] : this.refuse(`is not understood. Write ${advice}.`);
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
