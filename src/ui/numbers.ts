const GROUPED = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;
const PLAIN = /^[-+]?(\d+\.?\d*|\.\d+)$/;

/** A typed number, or NaN. A comma marks thousands where it can, as it does on the screens, and otherwise a decimal. */
export function numberIn(typed: string): number {
  const text = typed.trim().replace('−', '-');
  const plain = GROUPED.test(text) ? text.replaceAll(',', '') : text.replace(',', '.');
  return PLAIN.test(plain) ? Number(plain) : NaN;
}
