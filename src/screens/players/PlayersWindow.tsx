import { useEffect, useState, type ReactElement } from 'react';
import { PLAYERS_CHANNEL } from '../../app/players';
import { keepTiles } from '../../app/tiles';
import type { TileFiles } from '../../engine/engine';
import type { PlayersView } from '../../views/players/view';
import PlayersBoard from './PlayersBoard';

type Message = PlayersView | TileFiles | null | 'watching' | 'gone';

function useViewFromTheDm(): PlayersView | null {
  const [view, setView] = useState<PlayersView | null>(null);
  useEffect(() => {
    const channel = new BroadcastChannel(PLAYERS_CHANNEL);
    const watch = (): void => channel.postMessage('watching');
    channel.onmessage = ({ data }: MessageEvent<Message>) => {
      // A tab of the DM's has come or gone, or another window has: whoever serves now must hear of this one.
      if (data === 'gone' || data === null) watch();
      if (typeof data === 'string') return;
      if (data && 'files' in data) keepTiles(data);
      else setView(data);
    };
    const listening = new AbortController();
    addEventListener('pageshow', watch, listening);
    addEventListener('pagehide', () => channel.postMessage('gone'), listening);
    watch();
    return () => {
      listening.abort();
      channel.close();
    };
  }, []);
  return view;
}

export default function PlayersWindow(): ReactElement {
  const view = useViewFromTheDm();
  if (view) return <PlayersBoard view={view} />;
  return (
    <main className="flex h-dvh flex-col items-center justify-center gap-3 p-6 text-center">
      <h1 className="text-4xl font-bold">Waiting for the DM</h1>
      <p className="text-xl text-muted">
        This fills in once a campaign is open in another window of this browser.
      </p>
    </main>
  );
}
