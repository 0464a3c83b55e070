import type { TileFiles } from '../engine/engine';
import { tileName } from '../geometry/tiles';
import type { PlayersView } from '../views/players/view';
import { engine, valueOf } from './engine';
import { PLAYERS_CHANNEL } from './players';
import { recall, remember } from './remembered';
import { versionOf, useApp } from './store';

/** Long enough for the DM's screen to be drawn first, and for a run of taps to cost one view. */
const PAUSE_MS = 120;

/** The tiles that a view draws. It gives back `last` itself if they are the same ones, so that they are not sent again. */
async function tilesOf({ map }: PlayersView, last: TileFiles | null): Promise<TileFiles | null> {
  if (!map?.chart.picture) return null;
  const [{ hash }, names] = [map.chart.picture, map.tiles.map(tileName)];
  if (last?.hash === hash && names.every((name) => last.files[name])) return last;
  const outcome = await engine.pictureTiles({ hash, names });
  return outcome.refused ? null : outcome.value;
}

/**
 * Tells the players' view now and whenever it changes, until the function that it gives is called. An action
 * that changes nothing for the players tells nothing, so even the fact of it stays secret.
 */
export function followPlayersView(tell: (view: PlayersView, tiles: TileFiles | null) => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  let asked = 0;
  let told = '';
  let tiles: TileFiles | null = null;
  const ask = async (turn: number): Promise<void> => {
    const outcome = await engine.playersView();
    const view = turn === asked ? valueOf(outcome) : undefined;
    if (!view || JSON.stringify(view) === told) return;
    const drawn = await tilesOf(view, tiles);
    if (turn !== asked) return;
    [told, tiles] = [JSON.stringify(view), drawn];
    tell(view, tiles);
  };
  const askSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(ask, PAUSE_MS, ++asked);
  };
  const unsubscribe = useApp.subscribe(({ snapshot: now }, { snapshot: was }) => {
    if (versionOf(now) !== versionOf(was)) askSoon();
  });
  askSoon();
  return () => {
    asked++;
    clearTimeout(timer);
    unsubscribe();
  };
}

/** Serves this browser's players' windows. Of several tabs of the DM's, the one last used does. */
export function feedPlayersWindows(): () => void {
  const channel = new BroadcastChannel(PLAYERS_CHANNEL);
  const me = String(Math.random());
  const isMine = (): boolean => (recall('players tab') ?? me) === me;
  let [watched, stop] = [false, (): void => undefined];

  const serve = (): void => {
    stop();
    if (!watched || !isMine()) return;
    let sent: TileFiles | null = null;
    stop = followPlayersView((view, tiles) => {
      if (!isMine()) return stop();
      channel.postMessage(view);
      if (tiles && tiles !== sent) channel.postMessage((sent = tiles));
    });
  };
  const claim = (): void => {
    if (recall('players tab') === me) return;
    remember('players tab', me);
    serve();
  };
  const arrive = (): void => {
    claim();
    // Any window that is open already answers this.
    channel.postMessage(null);
  };
  const leave = (): void => {
    stop();
    if (!isMine()) return;
    remember('players tab', null);
    channel.postMessage(null);
  };
  channel.onmessage = ({ data }: MessageEvent<unknown>) => {
    if (data !== 'watching' && data !== 'gone') return;
    watched = data === 'watching';
    serve();
  };

  const listening = new AbortController();
  addEventListener('focus', claim, listening);
  addEventListener('pageshow', arrive, listening);
  addEventListener('pagehide', leave, listening);
  arrive();
  return () => {
    listening.abort();
    leave();
    channel.close();
  };
}
