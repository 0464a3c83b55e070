import { best } from '../../rules/basics/sums';
import { plainWords } from '../../rules/basics/words';
import { quoted, raise, type About, type Doubt, type Field } from '../found';
import { at, listAt, numberAt, textAt, textOf } from '../json';
import { changed, laterKey, plainSum, type Change } from './changes';
import { activeChanges } from './effects';
import { fieldsOf, itemsOf, type Item } from './items';
import { isRecord } from '../../text/json';

/** An actor's stored fields with its effects applied, which an export leaves undone. */
export class Figures {
  readonly doubts: Doubt[] = [];
  readonly fields: unknown;
  readonly items: Item[];
  private readonly changes: Change[];
  private readonly taken = new Set<Change>();

  constructor(private readonly actor: unknown) {
    this.fields = fieldsOf(actor);
    this.items = itemsOf(actor);
    this.changes = activeChanges(actor, this.items);
  }

  doubt(field: Field | null, text: string): void {
    raise(this.doubts, field, text);
  }

  /** The changes that no figure has asked for. */
  unread(): Change[] {
    return this.changes.filter((change) => !this.taken.has(change));
  }

  /** `base` as changed by the effects on any of `keys`. `known` has the figures that an effect may name. */
  affected(base: number, keys: readonly string[], about: About, known = new Map<string, number>()): number {
    return this.lasting((change) => keys.includes(change.key), about).reduce((figure, change) => {
      // "2<=20" adds 2, to a maximum of 20.
      const [, value = change.value, most = Infinity] = /^(\d+) ?<= ?(\d+)$/.exec(change.value) ?? [];
      const by = known.get(value) ?? this.read(value, quoted(change.source), about);
      if (by === undefined) return figure;
      return Math.min(changed(figure, change.mode, by), Math.max(figure, Number(most)));
    }, base);
  }

  /** A field that can be empty, or hold a formula. */
  bonus(key: string, about: About): number {
    const stored = textAt(this.fields, key) || textAt(this.fields, laterKey(key));
    return this.affected(this.read(stored, 'The sheet', about) ?? 0, [key], about);
  }

  /** The last effect to set it wins. */
  choice(key: string, about: About): string {
    return this.lasting((change) => change.key === key, about).at(-1)?.value ?? textAt(this.fields, key);
  }

  flag(name: string, about: About): boolean {
    const key = `flags.dnd5e.${name}`;
    const change = this.lasting((one) => one.key === key, about).at(-1);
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
      ({ key, value }) =>
        key === `${trait}.all` || (key.startsWith(`${trait}.`) && isCold(value.replace(/^-/, ''))),
      ['cold protection', 'coldProtection'],
    );
    const has = changes.reduce(
      (_, { mode, value }) => mode !== 'subtract' && !/^(-|0$|$)/.test(value),
      stored.some(isCold),
    );
    const hedged = stored.find((text) => /\bcold\b/i.test(text));
    if (!has && hedged && !changes.length)
      this.doubt('coldProtection', `The sheet has ${quoted(hedged)}, which is not counted.`);
    return has;
  }

  /** Takes up the changes that matter to a figure, and owns up to leaving out those that will wear off. */
  lasting(matters: (change: Change) => boolean, [noun, field]: About): Change[] {
    const changes = this.changes.filter(matters);
    for (const change of changes) this.taken.add(change);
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
    const classCalled = (wanted: string): unknown =>
      this.items.find(
        (item) =>
          item.type.endsWith('class') && isCalled(wanted, textAt(item.fields, 'identifier'), item.name),
      )?.fields;
    const fields = classCalled(owner);
    const levels =
      numberAt(fields, 'levels') ?? numberAt(classCalled(textAt(fields, 'classIdentifier')), 'levels');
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
