import { useApp } from './store';

/** Keeps the app for offline use. A new version waits until the DM asks for it, and only this tab reloads. */
export async function watchForUpdates(): Promise<void> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('./sw.js').catch(() => null);
  if (!registration) return;

  const offer = (): void => {
    const { waiting } = registration;
    if (!waiting || !serviceWorker.controller) return;
    const applyUpdate = (): void => {
      if (waiting.state !== 'installed') return location.reload();
      serviceWorker.addEventListener('controllerchange', () => location.reload());
      waiting.postMessage({ type: 'SKIP_WAITING' });
    };
    useApp.setState({ applyUpdate });
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', follow);
  follow();
  offer();
}
