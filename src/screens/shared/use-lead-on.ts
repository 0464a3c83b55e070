import { useRouter } from '@tanstack/react-router';

/** Opens the screen that an action leads to once it has gone through, unless the DM has gone to another meanwhile. */
export function useLeadOn(): (to: string, goesThrough: boolean | Promise<boolean>) => Promise<void> {
  const { history, navigate } = useRouter();
  return async (to, goesThrough) => {
    const from = history.location.pathname;
    if ((await goesThrough) && history.location.pathname === from) await navigate({ to });
  };
}
