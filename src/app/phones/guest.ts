import { create } from 'zustand';
import type { FromPhone, PhonePage, ToPhone } from '../../link/phone-messages';
import { TOKEN } from '../../link/terms';
import { useGuest } from '../link/guest';
import { Line, newToken } from '../link/line';
import { recall, remember } from '../remembered';

type Answer = Extract<FromPhone, { type: 'answer' }>;

const TOO_LATE = 'The DM had closed that roll, so your answer was not used.';

interface PhoneState {
  page: PhonePage;
  /** Those that the laptop has not shown back. They are sent again after a cut. */
  unanswered: Answer[];
  notice: string | null;
}

export const usePhone = create<PhoneState>(() => ({ page: null, unanswered: [], notice: null }));

let line: Line<ToPhone> | null = null;

/** The browser keeps it, so the phone keeps its character through a reload or a new scan. */
function ownKey(): string {
  const kept = recall('phone key') ?? '';
  const key = TOKEN.test(kept) ? kept : newToken();
  remember('phone key', key);
  return key;
}

function noticeOfChange(was: PhonePage, now: PhonePage): string | null {
  if (now?.stage !== 'claiming' || now.asking) return null;
  if (was?.stage === 'playing') return `This phone no longer plays ${was.character.name}.`;
  return was?.asking ? `This phone was not given ${was.asking.name}.` : null;
}

function turnTo(page: PhonePage): void {
  const { page: was, unanswered, notice } = usePhone.getState();
  const rolls = page?.stage === 'playing' ? page.rolls : [];
  const open = unanswered.filter(({ ticket }) => rolls.some((roll) => roll.ticket === ticket));
  const isShownBack = ({ ticket, value }: Answer): boolean =>
    rolls.some(
      ({ answer, ...roll }) =>
        roll.ticket === ticket && answer && (answer.dice || value === null || answer.value === value),
    );
  usePhone.setState({
    page,
    unanswered: open.filter((answer) => !isShownBack(answer)),
    notice:
      noticeOfChange(was, page) ??
      (open.length < unanswered.length ? TOO_LATE : page?.stage === was?.stage ? notice : null),
  });
}

export function joinAsPhone(token: string): void {
  const key = ownKey();
  line = new Line<ToPhone>('phone', token, {
    opened: () => line?.send({ type: 'hello', key }),
    heard(message) {
      if (message.type === 'notice') return usePhone.setState({ notice: message.text });
      turnTo(message.page);
      // Each can have been lost to a cut, or have reached the laptop as it was catching up. A copy does no harm.
      for (const answer of usePhone.getState().unanswered) line?.send(answer);
    },
    changed: (state) => useGuest.setState({ line: state }),
  });
}

export function tellLaptop(message: Exclude<FromPhone, { type: 'hello' }>): void {
  usePhone.setState(({ unanswered }) => ({
    notice: null,
    unanswered:
      message.type === 'answer'
        ? [...unanswered.filter(({ ticket }) => ticket !== message.ticket), message]
        : unanswered,
  }));
  line?.send(message);
}
