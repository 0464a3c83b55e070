export function feet(value: number): string {
  return `${value.toLocaleString('en')} ft`;
}
