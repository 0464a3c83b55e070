/** " at line 12", where the browser's error from `JSON.parse` says how far it got. */
export function whereGarbled(text: string, error: unknown): string {
  const [, position, line] = /position (\d+)|at line (\d+)/.exec(String(error)) ?? [];
  const number = position ? text.slice(0, Number(position)).split('\n').length : line;
  return number ? ` at line ${number}` : '';
}
