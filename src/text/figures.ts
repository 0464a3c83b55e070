const THOUSANDS = new Intl.NumberFormat('en');
const BY_DECIMALS: Intl.NumberFormat[] = [];

export function number(value: number, decimals = 1): string {
  const format = (BY_DECIMALS[decimals] ??= new Intl.NumberFormat('en', {
    maximumFractionDigits: decimals,
    useGrouping: false,
    signDisplay: 'negative',
  }));
  return format.format(value).replace('-', '−');
}

/** "1,200". */
export function thousands(value: number): string {
  return THOUSANDS.format(value);
}
