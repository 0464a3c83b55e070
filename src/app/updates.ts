import { engine } from './engine';
import { followKeeping } from './offline';
import { report, useApp } from './store';

/** Keeps the app for offline use. A new version waits until the DM asks for it, and only this tab reloads. */
export async function watchForUpdates(): Promise<void> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return followKeeping(null);
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('./sw.js').catch(() => null);
  followKeeping(registration);
  if (!registration) return;

  const offer = (): void => {
    if (!registration.waiting || !serviceWorker.controller) return;
    const applyUpdate = async (): Promise<void> => {
      if (!(await engine.retrySave()))
        return report('The last changes are not saved. Back up before you update.');
      location.replace(`./update.html${location.hash}`);
    };
    useApp.setState({ applyUpdate: () => void applyUpdate() });
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', follow);
  // An installed app is woken far more often than it is opened, and only opening looks for a new version.
  document.addEventListener('visibilitychange', () => void registration.update().catch(() => undefined));
  follow();
  offer();
}
