/** What stands before the decimals. The other one, a space or an apostrophe can part the thousands. */
export type Mark = '.' | ',';

const WRITTEN = {
  '.': /^(?<whole>[-+]?(?:\d*|[1-9]\d{0,2}([,\s'’])\d{3}(?:\2\d{3})*))(?:\.(?<decimals>\d*))?$/,
  ',': /^(?<whole>[-+]?(?:\d*|[1-9]\d{0,2}([.\s'’])\d{3}(?:\2\d{3})*))(?:,(?<decimals>\d*))?$/,
};

function readWith(mark: Mark, text: string): number | undefined {
  const parts = WRITTEN[mark].exec(text.trim().replace('−', '-'))?.groups;
  return parts && Number(`${parts.whole?.replace(/[^\d-]/g, '')}.${parts.decimals ?? ''}`);
}

/** A number as people write it, or NaN. `usual` settles one that can be read either way; the screens use a point. */
export function numberIn(text: string, usual: Mark = '.'): number {
  return readWith(usual, text) ?? readWith(usual === '.' ? ',' : '.', text) ?? NaN;
}

/** As "1,250" and "1.250" can. */
export function readsEitherWay(text: string): boolean {
  return !Object.is(numberIn(text, '.'), numberIn(text, ','));
}

/** The decimal mark that a number gives away, as "0,5" and "1.000.000" do. */
export function markIn(text: string): Mark | undefined {
  const [mark, other] = (['.', ','] as const).filter((one) => readWith(one, text) !== undefined);
  return other ? undefined : mark;
}
