/*
 * A tap is meant for what the DM saw. The second of a double tap is made before the first one's result has been seen,
 * so it does nothing, whether the screen is still the old one or a new button has come under the finger. A control
 * that is meant to be tapped again and again says so with `data-repeats`.
 */

/** The time that it takes to see a result. */
const SEEING_MS = 350;
/** A finger does not come down twice on quite the same spot. */
const SAME_SPOT_PX = 16;
/** A mouse that has been this far away has been aimed afresh. */
const AWAY_PX = 64;

const CONTROLS = 'button, label, a';
/** On anything else, such as a word or a field, a double click is the browser's own. */
const ACTS_ONCE = 'button:not([data-repeats]), label:has([type=checkbox])';
const PRESSING_KEYS = ['Enter', ' '];

type Press = PointerEvent | KeyboardEvent;

interface Tap {
  control: Element;
  /** A click that a script or a screen reader makes has none. */
  press: Press | null;
  at: number;
}

function pixelsBetween(one: PointerEvent, other: PointerEvent): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

/** A key that is pressed twice acts on whatever has the focus by then, as a finger does on whatever is under it. */
function isSamePress(one: Press | null, other: Press | null): boolean {
  if (one instanceof PointerEvent && other instanceof PointerEvent)
    return pixelsBetween(one, other) < SAME_SPOT_PX;
  return one instanceof KeyboardEvent && other instanceof KeyboardEvent && one.key === other.key;
}

function isSecond(tap: Tap, first: Tap, answeredAt: number): boolean {
  const isHeld = tap.press instanceof KeyboardEvent && tap.press.repeat;
  if (!isHeld && tap.at > Math.max(first.at, answeredAt) + SEEING_MS) return false;
  return tap.control === first.control ? tap.control.matches(ACTS_ONCE) : isSamePress(tap.press, first.press);
}

/** True if the DM has gone on to something else since `first`, by typing or by moving the mouse. */
function hasMovedOn({ press }: Tap, event: Press): boolean {
  if (event instanceof PointerEvent)
    return (
      event.pointerType === 'mouse' && press instanceof PointerEvent && pixelsBetween(event, press) > AWAY_PX
    );
  return !PRESSING_KEYS.includes(event.key) && !isSamePress(event, press);
}

/** `answeredAt` gives the time at which the last action's result came, or Infinity while one is awaited. */
export function dropSecondTaps(answeredAt: () => number): void {
  let press: Press | null = null;
  let first: Tap | null = null;

  function judge(event: MouseEvent): void {
    const target = event.target as Element;
    // A label, or a button that chooses a file, passes its click on to an input.
    if (!press && target.matches('input')) return;
    const tap = { control: target.closest(CONTROLS) ?? target, press, at: (press ?? event).timeStamp };
    const isDropped = !!first && isSecond(tap, first, answeredAt());
    if (isDropped) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (event.type !== 'click') return;
    press = null;
    if (!isDropped) first = tap;
  }

  for (const type of ['pointerdown', 'keydown'] as const)
    addEventListener(type, (event) => (press = event), true);
  for (const type of ['pointermove', 'keydown'] as const)
    addEventListener(type, (event) => (first = first && hasMovedOn(first, event) ? null : first), true);
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, judge, true);
}
