/** " at line 12" or " near “…”", from what the browser's error from `JSON.parse` says of how far it got. */
export function whereGarbled(text: string, error: unknown): string {
  const [, position, line] = /position (\d+)|at line (\d+)/.exec(String(error)) ?? [];
  const number = position ? text.slice(0, Number(position)).split('\n').length : line;
  if (number) return ` at line ${number}`;
  const near = /, (?:\.{3})?"(.*)"(?:\.{3})? is not valid JSON$/s.exec(String(error))?.[1];
  return near ? ` near “${near.replace(/\s+/g, ' ').trim()}”` : '';
}

// Other tools' files have no fixed shape, so these give nothing, and never throw, where a path leads nowhere.

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
