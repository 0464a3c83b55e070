import { useRouter } from '@tanstack/react-router';
import { useEffect } from 'react';
import { focusHeading } from '../../ui/focus';
import { onShortcut } from './shortcuts';

/** Unless the screen has put the focus somewhere itself, as a link to a rule does. */
function startAtHeading(): void {
  if (!document.activeElement?.closest('main, dialog')) focusHeading();
}

/** Listens for the shortcuts, and starts each new screen at its heading. */
export function useKeyboard(): void {
  const router = useRouter();
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => onShortcut(event, router.navigate);
    addEventListener('keydown', onKey);
    const stop = router.subscribe('onRendered', startAtHeading);
    startAtHeading();
    return () => {
      removeEventListener('keydown', onKey);
      stop();
    };
  }, [router]);
}
