import { best, sum } from '../../rules/sums';
import { quoted, type Doubt, type Field } from '../found';
import { at, isRecord, listAt, numberAt, numberOf, textAt, textOf } from '../json';
import { activeChanges, type Change } from './effects';
import { fieldsOf, itemsOf, type Item } from './items';
import { plainWords } from '../../rules/words';

/** What a figure is called in a doubt, and the field that the doubt marks. */
export type About = [noun: string, field: Field | null];

/** "2", "+2" or "+1 + 1"; anything more is a formula. */
function plainSum(text: string): number | undefined {
  const terms = text
    .replace(/\s+/g, '')
    .replace(/\+(?=[+-])/g, '')
    .split(/(?=[+-])/)
    .map(numberOf);
  return terms.includes(undefined) ? undefined : sum(terms, (term) => term ?? 0);
}

function changed(figure: number, mode: string, by: number): number {
  if (mode === 'multiply') return figure * by;
  if (mode === 'upgrade') return Math.max(figure, by);
  if (mode === 'downgrade') return Math.min(figure, by);
  if (mode === 'subtract') return figure - by;
  return mode === 'override' ? by : figure + by;
}

/** An actor's stored fields with its effects applied, which an export leaves undone. */
export class Figures {
  readonly doubts: Doubt[] = [];
  readonly fields: unknown;
  readonly items: Item[];
  private readonly changes: Change[];

  constructor(private readonly actor: unknown) {
    this.fields = fieldsOf(actor);
    this.items = itemsOf(actor);
    this.changes = activeChanges(actor, this.items);
  }

  doubt(field: Field | null, text: string): void {
    if (!this.doubts.some((doubt) => doubt.field === field && doubt.text === text))
      this.doubts.push({ field, text });
  }

  /** `base` as changed by the effects on any of `keys`. */
  affected(base: number, keys: readonly string[], about: About): number {
    return this.lasting((change) => keys.includes(change.key), about).reduce((figure, change) => {
      const by = this.read(change.value, quoted(change.source), about);
      return by === undefined ? figure : changed(figure, change.mode, by);
    }, base);
  }

  /** A field that can be empty, or hold a formula. */
  bonus(key: string, about: About): number {
    return this.affected(this.read(textAt(this.fields, key), 'The sheet', about) ?? 0, [key], about);
  }

  /** The last effect to set it wins. */
  choice(key: string, about: About): string {
    return this.lasting((change) => change.key === key, about).at(-1)?.value ?? textAt(this.fields, key);
  }

  flag(name: string): boolean {
    const key = `flags.dnd5e.${name}`;
    const change = this.changes.findLast((one) => one.key === key && !one.passing);
    return ['true', '1'].includes(change?.value ?? textAt(this.actor, key));
  }

  /** Whether a list of damage types, such as `traits.dr`, has cold. */
  hasCold(trait: string): boolean {
    const isCold = (text: string): boolean => /(^|[;,]\s*)(cold|all)\s*($|[;,])/i.test(text);
    const stored = [
      ...listAt(this.fields, `${trait}.value`).map(textOf),
      textAt(this.fields, `${trait}.custom`),
    ];
    const changes = this.lasting(
      ({ key, value }) => key.startsWith(`${trait}.`) && isCold(value.replace(/^-/, '')),
      ['cold protection', 'coldProtection'],
    );
    const has = changes.reduce((_, { value }) => !value.startsWith('-'), stored.some(isCold));
    const hedged = stored.find((text) => /\bcold\b/i.test(text));
    if (!has && hedged && !changes.length)
      this.doubt('coldProtection', `The sheet has ${quoted(hedged)}, which is not counted.`);
    return has;
  }

  private lasting(matters: (change: Change) => boolean, [noun, field]: About): Change[] {
    const changes = this.changes.filter(matters);
    for (const { source, passing } of changes)
      if (passing) this.doubt(field, `${quoted(source)} changes ${noun} only for a while, and is left out.`);
    return changes.filter((change) => !change.passing);
  }

  private read(text: string, source: string, [noun, field]: About): number | undefined {
    const plain = plainSum(text);
    if (!text || plain !== undefined) return plain;
    const listed = this.classFigure(text);
    this.doubt(
      field,
      listed === undefined
        ? `${source} changes ${noun} by a formula, which is left out: ${quoted(text)}.`
        : `${source} changes ${noun} by a class’s figure, taken as ${listed}.`,
    );
    return listed;
  }

  /** Formulas are never worked out, but one that only names a class's level or a line of its table can be looked up. */
  private classFigure(text: string): number | undefined {
    const [, table, owner = '', line = ''] =
      /^\+?\s*@(scale|classes)\.([\w-]+)\.([\w-]+)(\.value)?$/.exec(text) ?? [];
    const isCalled = (wanted: string, identifier: string, title: string): boolean =>
      plainWords(identifier || title) === plainWords(wanted);
    const fields = this.items.find(
      (item) => item.type === 'class' && isCalled(owner, textAt(item.fields, 'identifier'), item.name),
    )?.fields;
    const levels = numberAt(fields, 'levels');
    if (table !== 'scale') return line === 'levels' ? levels : undefined;
    const scale = at(
      listAt(fields, 'advancement').find((one) =>
        isCalled(line, textAt(one, 'configuration.identifier'), textAt(one, 'title')),
      ),
      'configuration.scale',
    );
    if (!isRecord(scale)) return undefined;
    const reached = best(
      Object.keys(scale).filter((level) => Number(level) <= (levels ?? 0)),
      Number,
    );
    return reached === undefined ? 0 : numberAt(scale[reached], 'value');
  }
}
