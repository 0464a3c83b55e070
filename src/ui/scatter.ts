/** A fixed scatter from 0 to 1, so that a picture holds still. */
export function scatter(index: number, salt: number): number {
  return Math.abs(Math.sin(index * 12.9898 + salt) * 43_758.5) % 1;
}
