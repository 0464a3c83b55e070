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
