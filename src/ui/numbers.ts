const GROUPED = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;
const PLAIN = /^[-+]?(\d+\.?\d*|\.\d+)$/;

/** A typed number, or NaN. A comma marks thousands where it can, as it does on the screens, and otherwise a decimal. */
export function numberIn(typed: string): number {
  const text = typed.trim().replace('−', '-');
  const plain = GROUPED.test(text) ? text.replaceAll(',', '') : text.replace(',', '.');
  return PLAIN.test(plain) ? Number(plain) : NaN;
}

/** The first field that holds text but no number. To the rules it would look empty, which it may be allowed to be. */
export function unreadableIn(part: Element | null): { input: HTMLInputElement; message: string } | undefined {
  const input = part?.querySelector<HTMLInputElement>('[data-unreadable]');
  return input ? { input, message: `“${input.value}” is not a number.` } : undefined;
}
