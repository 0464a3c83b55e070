const LETTER = '[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]';
/** Marks, embeddings, overrides and isolates: unseen, and able to turn the rest of a line round. */
const CONTROL = '[\\u200f\\u202a-\\u202e\\u2066-\\u2069]';

const EITHER = new RegExp(`${LETTER}|${CONTROL}`, 'u');
const CONTROLS = new RegExp(CONTROL, 'gu');
/** It ends at a figure, a comma or a colon, which belong to the sentence round a name. */
const PHRASE = new RegExp(`${LETTER}(?:[-'’" \\p{Join_Control}]*${LETTER})*`, 'gu');

/** Keeps right-to-left names from reordering the words and figures beside them. Doing it twice changes nothing. */
function isolated(child: unknown): unknown {
  if (Array.isArray(child)) return child.map(isolated);
  return needsIsolating(child)
    ? String(child).replace(CONTROLS, '').replace(PHRASE, '\u2067$&\u2069')
    : child;
}

function needsIsolating(child: unknown): boolean {
  return typeof child === 'string' ? EITHER.test(child) : Array.isArray(child) && child.some(needsIsolating);
}

/**
 * Every element's text is made through this, by way of `jsx/`, so no view or screen can forget it, and what is stored
 * or typed never changes. An element that holds only the DM's own writing opts out with `dir="auto"`.
 */
export function withTextIsolated(props: unknown): unknown {
  const { children, dir } = props as { children?: unknown; dir?: string };
  return dir !== 'auto' && needsIsolating(children)
    ? { ...(props as object), children: isolated(children) }
    : props;
}
