import { whereGarbled, isRecord } from '../text/json';
import { refuse } from '../rules/basics/refusal';

export function looksLikeJson(text: string): boolean {
  return /^\s*(\/[/*][^\n]*\n\s*)?(\{|\[\s*[[\]{"])/.test(text);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    refuse(`It starts as JSON, but is cut short or garbled${whereGarbled(text, error)}. Export it again.`);
  }
}

/** Follows a dotted path. Null is as good as missing. */
export function at(value: unknown, path: string): unknown {
  let found = value;
  for (const key of path.split('.'))
    found = isRecord(found) && Object.hasOwn(found, key) ? found[key] : undefined;
  return found ?? undefined;
}

/** A number, whether or not it is stored as text. */
export function numberOf(value: unknown): number | undefined {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

export function numberAt(value: unknown, path: string): number | undefined {
  return numberOf(at(value, path));
}

export function textOf(value: unknown): string {
  return typeof value === 'string'
    ? value.trim()
    : typeof value === 'number' || value === true
      ? String(value)
      : '';
}

export function textAt(value: unknown, path: string): string {
  return textOf(at(value, path));
}

/** The entries of an array, or of an object that stands for one. */
export function listAt(value: unknown, path: string): unknown[] {
  const found = at(value, path);
  return Array.isArray(found) ? found : isRecord(found) ? Object.values(found) : [];
}
