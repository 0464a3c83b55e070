import { scratchCopy, type Campaign } from '../../rules/campaign';
import { minutesToWaterSave, safeMinutes, swimmers } from '../../rules/cold/frigid';
import { warmUp } from '../../rules/cold/warm-up';
import { isWet } from '../../rules/cold/wet';
import { travellers } from '../../rules/party/members';
import { inTown } from '../../rules/travel/whereabouts';
import { duration, names } from '../../rules/words';
import { Rehearsal } from '../rehearsal';
import { optionsOf, type Option } from './parts';

export interface WaterView {
  swimmers: { id: string; name: string; text: string; share: number }[];
  /** Those who are out, and not yet warm. */
  chilled: { title: string; plans: { byFire: boolean; hint: string }[] } | null;
}

function warmUpPlan(c: Campaign, byFire: boolean): { byFire: boolean; hint: string } {
  const after = scratchCopy(c);
  warmUp(after, new Rehearsal(), byFire);
  return {
    byFire,
    hint: `${duration(after.now - c.now)}${travellers(after).some(isWet) ? ', still wet' : ''}`,
  };
}

export function waterView(c: Campaign): WaterView | null {
  const inWater = swimmers(c);
  const chilled = travellers(c).filter((member) => member.soaking?.inWater === false);
  if (!inWater.length && !chilled.length) return null;
  return {
    swimmers: inWater.map((member) => {
      const [minutes, safe] = [member.soaking?.minutes ?? 0, safeMinutes(c, member)];
      return {
        id: member.id,
        name: member.name,
        share: minutes / safe,
        text:
          minutes < safe ? `${minutes} of ${safe} safe minutes` : `${minutes} minutes: a save each minute`,
      };
    }),
    chilled: inWater.length
      ? null
      : {
          title: `${names(chilled)} must warm up`,
          plans: (inTown(c) ? [false] : [true, false]).map((byFire) => warmUpPlan(c, byFire)),
        },
  };
}

function fallForm(c: Campaign): Option[] {
  const dry = travellers(c).filter((member) => !member.soaking?.inWater);
  return optionsOf(
    dry.map((member) => ({
      id: member.id,
      name: `${member.name}, safe for ${duration(Math.max(0, minutesToWaterSave(c, member) - 1))}`,
    })),
  );
}

export const waterQueries = { fallForm };
