import { useEffect } from 'react';
import { feedPlayersWindows } from '../../app/players-feed';

/** Draws nothing: it serves the players' windows for as long as the DM has a campaign open. */
export default function PlayersFeed(): null {
  useEffect(() => feedPlayersWindows(), []);
  return null;
}
