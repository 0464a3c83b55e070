/** The first field that holds text but no number. To the rules it would look empty, which it may be allowed to be. */
export function unreadableIn(part: Element | null): { input: HTMLInputElement; message: string } | undefined {
  const input = part?.querySelector<HTMLInputElement>('[data-unreadable]');
  return input ? { input, message: `“${input.value}” is not a number.` } : undefined;
}
