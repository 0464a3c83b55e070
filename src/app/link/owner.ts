import type { ToOwner, Tokens } from '../../link/messages';
import { TOKEN, type Role } from '../../link/terms';
import { releaseAll } from '../phones/claims';
import { recall, remember } from '../remembered';
import { Host } from './host';
import { Line, newToken, thisBuild } from './line';
import { useLink } from './status';

let line: Line<ToOwner> | null = null;
let takingOver = false;

/** The browser keeps the tokens, so that a code outlives the server and every tab hands out the same one. */
function tokenFor(role: Role): string {
  const kept = recall(`${role} token`) ?? useLink.getState().tokens?.[role] ?? '';
  const token = TOKEN.test(kept) ? kept : newToken();
  remember(`${role} token`, token);
  return token;
}

function announce(fresh: Partial<Tokens> = {}): void {
  const tokens = {
    players: tokenFor('players'),
    remote: tokenFor('remote'),
    phone: tokenFor('phone'),
    ...fresh,
  };
  useLink.setState({ tokens });
  line?.send({ type: 'open', tokens, build: thisBuild(), takeOver: takingOver });
}

export function openLink(): void {
  if (line) return;
  const host = new Host((message) => line?.send(message));
  const seat = (guests: Parameters<Host['seat']>[0]): void => {
    useLink.setState({ guests });
    host.seat(guests);
  };
  useLink.setState({ status: 'connecting' });
  line = new Line('owner', null, {
    opened: announce,
    heard(message) {
      if (message.type === 'guests') seat(message.guests);
      else if (message.type === 'phone') host.phones.hear(message.guest, message.said);
      else host.answer(message.guest, message.call);
    },
    changed(status) {
      if (status === 'open') {
        takingOver = false;
        host.phones.takeUp();
      } else seat([]);
      useLink.setState({ status });
    },
  });
}

/** Replaces a code's token, which turns away every device that has the old one. */
export function revoke(role: Role): void {
  const token = newToken();
  remember(`${role} token`, token);
  announce({ [role]: token });
  if (role === 'phone') releaseAll();
}

/** Takes the link from another tab, when this one next dials. */
export function takeOver(): void {
  takingOver = true;
}
