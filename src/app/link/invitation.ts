import { ROLES, TOKEN, type Role } from '../../link/terms';

export interface Invitation {
  role: Role;
  token: string;
}

const KEY = 'coldtrail remote token';

function tokenIn(url: string): string | null {
  const token = new URL(url).hash.slice(1);
  return TOKEN.test(token) ? token : null;
}

/** A remote's address is its screen's, so the tab keeps the token, until it closes or is handed to a player. */
function tokenFor(role: Role, offered: string | null): string | null {
  try {
    if (role !== 'remote') sessionStorage.removeItem(KEY);
    else if (offered) sessionStorage.setItem(KEY, offered);
    return offered ?? sessionStorage.getItem(KEY);
  } catch {
    // Storage is blocked, and a remote will need its code again after a reload.
    return offered;
  }
}

/** What the scanned code grants. Its token is after the `#`, which a browser never sends. */
export function readInvitation(): Invitation | null {
  const role = ROLES.find((name) => name === new URLSearchParams(location.search).get('link'));
  if (!role) return null;
  // A new code opened in the same tab changes only the hash, which loads nothing.
  addEventListener('hashchange', ({ newURL }) => {
    if (!tokenIn(newURL)) return;
    tokenFor(role, tokenIn(newURL));
    location.reload();
  });
  const offered = tokenIn(location.href);
  const token = tokenFor(role, offered);
  if (role === 'remote' && offered) history.replaceState(null, '', '#/travel');
  return token ? { role, token } : null;
}
