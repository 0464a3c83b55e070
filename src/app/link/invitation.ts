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

/** A remote's address is its screen's, so the tab keeps the token. It goes when the tab does. */
function remoteToken(offered: string | null): string | null {
  try {
    if (offered) sessionStorage.setItem(KEY, offered);
    return sessionStorage.getItem(KEY);
  } catch {
    // Storage is blocked, and a reload will need the code again.
    return offered;
  }
}

/** What the scanned code grants. Its token is after the `#`, which a browser never sends. */
export function readInvitation(): Invitation | null {
  const role = ROLES.find((name) => name === new URLSearchParams(location.search).get('link'));
  // A new code opened in the same tab changes only the hash, which loads nothing.
  addEventListener('hashchange', ({ newURL }) => {
    if (!tokenIn(newURL)) return;
    if (role === 'remote') remoteToken(tokenIn(newURL));
    location.reload();
  });
  const offered = tokenIn(location.href);
  const token = role === 'remote' ? remoteToken(offered) : offered;
  if (role === 'remote' && offered) history.replaceState(null, '', '#/travel');
  return role && token ? { role, token } : null;
}
