import { useMemo } from 'react';
import { create } from 'zustand';
import { recall, remember } from '../../app/remembered';
import { useApp, useView } from '../../app/store';
import type { Alternative, Plan, When } from '../../forecast/plan';
import { draftOf, type Draft } from '../../ui/use-draft';

/** The format of a kept plan. Raise it when `Plan` changes, and plans kept by an older version are forgotten. */
const KEPT_AS = 'plan';

function keyOf({ snapshot } = useApp.getState()): string {
  const { shell, groups } = snapshot ?? {};
  const isParty = !groups || groups.lines[0]?.id === shell?.group;
  return `${KEPT_AS} ${shell?.id}${isParty ? '' : ` ${shell?.group}`}`;
}

function keptPlan(): Partial<Plan> {
  return JSON.parse(recall(keyOf()) ?? '{}') as Partial<Plan>;
}

/** A plan is no part of the campaign. The browser keeps one for each group, so that the DM can shop or reload and come back to it. */
const useChosen = create<{ chosen: Partial<Plan> }>(() => ({
  chosen: keptPlan(),
}));

useApp.subscribe((now, was) => {
  if (keyOf(now) !== keyOf(was)) useChosen.setState({ chosen: keptPlan() });
});

function choose(chosen: Partial<Plan>): void {
  useChosen.setState({ chosen });
  remember(keyOf(), JSON.stringify(chosen));
}

/** What the DM has chosen, less any place or day that the party has since left behind. */
export function usePlan(): Draft<Plan> {
  const { usual, destinations, first, days, typed, picked, deadlines, home } = useView('plan');
  const chosen = useChosen((state) => state.chosen);
  const plan = useMemo(() => {
    const toCome = (when?: When | null): When | null =>
      when && days.some(({ value }) => value === when.day) ? when : null;
    const offered = chosen.picked ? [...destinations, picked] : destinations;
    const offer = (to?: string): typeof picked | undefined => offered.find(({ value }) => value === to);
    const to = offer(chosen.to) ?? offer(first);
    const goal = to === picked ? chosen.picked?.place : to?.value;
    const due = deadlines[chosen.back ? home : typeof goal === 'string' ? goal : ''];
    // A day that has gone by gives way to the calendar too. Only “None” does not.
    const deadline =
      chosen.deadline === null
        ? null
        : (toCome(chosen.deadline) ?? (due ? { day: due.day, time: due.time } : null));
    return {
      ...usual,
      ...chosen,
      to: to?.value ?? typed,
      leave: toCome(chosen.leave),
      deadline,
    };
  }, [usual, destinations, first, days, typed, picked, deadlines, home, chosen]);
  // Until the DM picks a destination or a deadline, the screen follows the party's own and the calendar's.
  return draftOf(plan, (next) => {
    const isSameTrip = next.to === plan.to && next.back === plan.back;
    const kept = isSameTrip ? chosen.deadline : (chosen.deadline ?? undefined);
    const deadline = next.deadline === plan.deadline ? kept : next.deadline;
    choose({ ...next, to: next.to === plan.to ? chosen.to : next.to, deadline });
  });
}

/** Has Plan open on a way from the map. */
export function planTrip(picked: Plan['picked']): void {
  choose({ ...useChosen.getState().chosen, to: 'picked', picked });
}

export function addOption(option: Alternative): void {
  const { chosen } = useChosen.getState();
  choose({ ...chosen, options: [...(chosen.options ?? []), option] });
}
