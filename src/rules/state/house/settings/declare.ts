import * as v from 'valibot';
import type { Measure } from '../../../../text/units';
import { type amount, Dc, Price, TimeOfDay, whole } from '../../../basics/fields';

/*
 * A setting is declared once, on the card that shows it, under the path at which it is stored. Its type, its schema,
 * its place in the first preset and its field on the Rules screen all follow from that.
 */

export type SettingValue = string | number | boolean;

/** Values by dotted path. It holds if any one of them is as given. */
export type Condition = Readonly<Record<string, SettingValue>>;

export interface Shown {
  /** It stands alone in the journal, so it names its row and column too. */
  label: string;
  kind: 'switch' | 'number' | 'time' | 'choice';
  choices?: { value: SettingValue; label: string }[];
  /** A price is kept in copper and typed in gold. A signed number can be below zero. */
  form?: 'price' | 'signed';
  /** What it measures, as it is stored. The DM's unit goes after its label. */
  measure?: Measure;
  isWhole?: boolean;
  /** Its place in its card's table. */
  cell?: { row: string; column: string };
  hint?: string;
  /** It is shown only while all of these hold. */
  usedIf?: Condition[];
}

export interface Field<Value = unknown> extends Shown {
  schema: v.GenericSchema<Value>;
  usual: Value;
  /** A released campaign or rules file may lack it, and then gets the usual value. */
  isLate?: boolean;
  /** For a switch that is kept as a record when on and as null when off: that record's settings. */
  parts?: Fields;
}

/** By path, which may be dotted, nested or both. */
export interface Fields {
  readonly [path: string]: Field | Fields;
}

type AllOf<Union> = (Union extends unknown ? (one: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type Nested<Path extends string, Value> = Path extends `${infer Key}.${infer Deeper}`
  ? Record<Key, Nested<Deeper, Value>>
  : Record<Path, Value>;
type Pieces<Node> =
  Node extends Field<infer Value>
    ? Value
    : AllOf<{ [Path in keyof Node & string]: Nested<Path, Pieces<Node[Path]>> }[keyof Node & string]>;
type Merged<Part> = Part extends object ? { [Key in keyof Part]: Merged<Part[Key]> } : Part;

/** The record in which some cards' settings are stored together. */
export type Stored<Cards> = Merged<AllOf<Cards extends unknown ? Pieces<Cards> : never>>;

export function isField(node: Field | Fields): node is Field {
  return 'schema' in node;
}

export function schemaOf(node: Field | Fields): v.GenericSchema {
  const schema = isField(node) ? node.schema : v.object(mapped(node, schemaOf));
  return isLate(node) ? v.optional(schema, () => usualOf(node)) : schema;
}

export function usualOf(node: Field | Fields): unknown {
  return isField(node) ? node.usual : mapped(node, usualOf);
}

function isLate(node: Field | Fields): boolean {
  return isField(node) ? !!node.isLate : Object.values(node).every(isLate);
}

export function mapped<Result>(
  fields: Fields,
  change: (node: Field | Fields) => Result,
): Record<string, Result> {
  return Object.fromEntries(Object.entries(fields).map(([path, node]) => [path, change(node)]));
}

export function toggle(label: string, usual: boolean, hint?: string): Field<boolean> {
  return { kind: 'switch', label, schema: v.boolean(), usual, hint };
}

export function figure(
  label: string,
  usual: number,
  schema: v.GenericSchema<number>,
  hint?: string,
): Field<number> {
  return { kind: 'number', label, schema, usual, hint };
}

/** A figure with a unit. `range` is `whole` or `amount`. */
export function size(
  label: string,
  usual: number,
  measure: Measure,
  range: typeof amount,
  min: number,
  max: number,
  hint?: string,
): Field<number> {
  const form = min < 0 ? 'signed' : undefined;
  return { ...figure(label, usual, range(min, max, measure), hint), measure, isWhole: range === whole, form };
}

export function signedFigure(label: string, usual: number, schema: v.GenericSchema<number>): Field<number> {
  return { ...figure(label, usual, schema), form: 'signed' };
}

export function dc(label: string, usual: number, hint?: string): Field<number> {
  return figure(label, usual, Dc, hint);
}

export function price(label: string, usualGp: number): Field<number> {
  return { ...figure(label, usualGp * 100, Price), form: 'price' };
}

export function time(label: string, usualHour: number): Field<number> {
  return { kind: 'time', label, schema: TimeOfDay, usual: usualHour * 60 };
}

export function choice<const Value extends string | number>(
  label: string,
  usual: NoInfer<Value>,
  named: readonly (readonly [Value, string])[],
): Field<Value> {
  const choices = named.map(([value, name]) => ({ value, label: name }));
  return { kind: 'choice', label, schema: v.picklist(named.map(([value]) => value)), usual, choices };
}

export function switched<Parts extends Fields>(
  label: string,
  isOn: boolean,
  parts: Parts,
): Field<Stored<Parts> | null> {
  const field: Field = {
    kind: 'switch',
    label,
    schema: v.nullable(schemaOf(parts)),
    usual: isOn ? usualOf(parts) : null,
    parts,
  };
  return field as Field<Stored<Parts> | null>;
}

export function forEach<const Key extends string, Node extends Field | Fields>(
  keys: readonly Key[],
  make: (key: Key, index: number) => Node,
): Record<Key, Node> {
  return Object.fromEntries(keys.map((key, index) => [key, make(key, index)])) as Record<Key, Node>;
}

/** One for each key of `usual`, in its order. */
export function forEachOf<Key extends string, Usual, Node extends Field | Fields>(
  usual: Record<Key, Usual>,
  make: (usual: Usual, key: Key) => Node,
): Record<Key, Node> {
  return forEach(Object.keys(usual) as Key[], (key) => make(usual[key], key));
}

function amended<Node extends Field | Fields>(node: Node, change: (field: Field) => Partial<Field>): Node {
  const all = (fields: Fields): Fields => mapped(fields, (part) => amended(part, change));
  return (
    isField(node) ? { ...node, ...change(node), parts: node.parts && all(node.parts) } : all(node)
  ) as Node;
}

export function when<Node extends Field | Fields>(condition: Condition, node: Node): Node {
  return amended(node, ({ usedIf = [] }) => ({ usedIf: [...usedIf, condition] }));
}

/** For every setting added since the first release. */
export function addedLater<Node extends Field | Fields>(node: Node): Node {
  return amended(node, () => ({ isLate: true }));
}

/** Puts settings that are labelled with their columns in one row of their card's table. */
export function inRow<Node extends Field | Fields>(table: string, row: string, node: Node): Node {
  return amended(node, ({ label }) => ({
    label: `${table}: ${row}, ${label}`,
    cell: { row, column: label },
  }));
}
