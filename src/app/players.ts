export const PLAYERS_ADDRESS = '#/players';

/**
 * The DM's tab sends a `PlayersView` on it, or null when it has none, and the tiles that it draws of a shared picture.
 * A players' window says only 'watching' or 'gone'.
 */
export const PLAYERS_CHANNEL = 'coldtrail players';

/** Such a window starts no worker and opens no database. */
export function isPlayersWindow(): boolean {
  return location.hash === PLAYERS_ADDRESS;
}
