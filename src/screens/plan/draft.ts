import { useMemo } from 'react';
import { create } from 'zustand';
import { useApp, useView } from '../../app/store';
import type { Alternative, Plan, When } from '../../forecast/plan';
import { draftOf, type Draft } from '../../ui/use-draft';

/** A plan is no part of the campaign. It outlives the screen, so that the DM can shop and come back to it. */
const useChosen = create<{ chosen: Partial<Plan> }>(() => ({ chosen: {} }));

useApp.subscribe(({ snapshot }, { snapshot: old }) => {
  if (snapshot?.shell.id !== old?.shell.id) useChosen.setState({ chosen: {} });
});

/** What the DM has chosen, less any place or day that the party has since left behind. */
export function usePlan(): Draft<Plan> {
  const { usual, destinations, days, typed } = useView('plan');
  const chosen = useChosen((state) => state.chosen);
  const plan = useMemo(() => {
    const toCome = (when?: When | null): When | null =>
      when && days.some(({ value }) => value === when.day) ? when : null;
    const to = destinations.find(({ value }) => value === chosen.to) ?? destinations[0];
    return {
      ...usual,
      ...chosen,
      to: to?.value ?? typed,
      leave: toCome(chosen.leave),
      deadline: toCome(chosen.deadline),
    };
  }, [usual, destinations, days, typed, chosen]);
  // Until the DM picks a destination, the screen follows the party's own.
  return draftOf(plan, (next) =>
    useChosen.setState({ chosen: { ...next, to: next.to === plan.to ? chosen.to : next.to } }),
  );
}

export function addOption(option: Alternative): void {
  useChosen.setState(({ chosen }) => ({
    chosen: { ...chosen, options: [...(chosen.options ?? []), option] },
  }));
}
