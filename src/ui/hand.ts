import type { PointerEvent } from 'react';

/** What the DM's hand did last. */
export const hand = { isOnKeys: true, movedAt: 0 };

const LULL_MS = 700;
const LEAST_WAIT_MS = 150;

for (const input of ['pointerdown', 'keydown'])
  addEventListener(
    input,
    ({ type, timeStamp }) => Object.assign(hand, { isOnKeys: type === 'keydown', movedAt: timeStamp }),
    true,
  );

/** Settles once the DM has kept off the device for a moment, so that work done then is in no tap's way. */
export async function lull(): Promise<void> {
  for (let left = LEAST_WAIT_MS; left > 0; left = hand.movedAt + LULL_MS - performance.now())
    await new Promise((resolve) => setTimeout(resolve, left));
}

let endLastPress = (): void => undefined;

/**
 * Follows a press that may become a tap. `onEnd` is called after the tap has been acted on, or as soon as it is
 * clear that there will be none, and the signal is then aborted. It is aborted at once for what cannot be a tap.
 */
export function followPress({ button, currentTarget }: PointerEvent, onEnd: () => void): AbortSignal {
  endLastPress();
  if (button !== 0 || currentTarget.matches(':disabled')) return AbortSignal.abort();
  const press = new AbortController();
  const { signal } = press;
  const end = (endLastPress = (): void => press.abort());
  signal.addEventListener('abort', onEnd);
  addEventListener('click', () => setTimeout(end), { signal, capture: true });
  for (const other of ['pointercancel', 'contextmenu', 'keydown']) addEventListener(other, end, { signal });
  return signal;
}

const DOUBLE_TAP = { ms: 350, px: 16 };

/** If the first tap of two changes what is in front, the second would fall on something that the DM has not seen. */
export function dropSecondTaps(inFront: () => unknown): void {
  let first = { at: -Infinity, x: 0, y: 0, front: inFront() };
  function judge(event: MouseEvent): void {
    const { type, timeStamp: at, clientX: x, clientY: y, detail } = event;
    if (!detail) return;
    const isSecond = at - first.at < DOUBLE_TAP.ms && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP.px;
    if (isSecond && first.front !== inFront()) {
      event.preventDefault();
      event.stopPropagation();
    } else if (type === 'click') first = { at, x, y, front: inFront() };
  }
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, judge, true);
}
