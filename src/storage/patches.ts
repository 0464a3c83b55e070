import { apply, create, type Patches } from 'mutative';
import type { Campaign } from '../rules/state/campaign';

type Branch = Record<string, unknown>;

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

/** Rules run on a plain copy, for speed. This replays their net effect onto a draft, which records it. */
function replay(draft: () => Branch, before: Branch, after: Branch): void {
  for (const key of Object.keys(after)) {
    const [old, now] = [before[key], after[key]];
    if (old === now) continue;
    if (isBranch(old) && isBranch(now) && Array.isArray(old) === Array.isArray(now))
      replay(() => draft()[key] as Branch, old, now);
    else draft()[key] = now;
  }
  if (Array.isArray(before) && Array.isArray(after)) {
    if (after.length < before.length) draft().length = after.length;
  } else for (const key of Object.keys(before)) if (!(key in after)) Reflect.deleteProperty(draft(), key);
}

const results = new WeakMap<Patches, { from: Campaign; to: Campaign }>();

export function difference(before: Campaign, after: Campaign): { redo: Patches; undo: Patches } {
  const [, redo, undo] = create(before, (draft) => replay(() => draft, before, after), {
    enablePatches: true,
  });
  results.set(undo, { from: after, to: before }).set(redo, { from: before, to: after });
  return { redo, undo };
}

/** Undo and Redo give back the very objects that they can, so that the views worked out from those still count. */
export function patched(c: Campaign, patches: Patches): Campaign {
  const known = results.get(patches);
  const to = known?.from === c ? known.to : apply(c, patches);
  results.set(patches, { from: c, to });
  return to;
}
