import * as v from 'valibot';
import { command } from '../../state/command';
import { amount, Id, between } from '../../basics/fields';
import { HOUR } from '../../basics/calendar';
import { EFFECT_FORMS, effectWords } from '../../party/boon-kinds';
import { endBoon, giveBoon } from '../../party/boons';
import { memberById, travellers } from '../../party/members';
import { Boon, type Effect } from '../../state/party';
import { isPackSpell, payForSpell } from '../../gear/packs';
import { best } from '../../basics/sums';
import { restrictionsOn } from '../../state/house/lists';
import { find, refuse } from '../../basics/refusal';
import { say } from '../../basics/sentences';
import { calmFlyingMph } from '../../travel/flight';
import { flyStraight } from '../../travel/heading';
import { partyWord } from '../../state/group';

export function checkEffects(effects: readonly Effect[]): void {
  effects.forEach(({ kind, amount: given }, index) => {
    const range = EFFECT_FORMS[kind].amount;
    if (!range || (given >= range.min && given <= range.max && (!range.whole || Number.isInteger(given))))
      return;
    refuse(
      between(range.min, range.max, range.whole ? 'whole number' : 'number', range.measure)(),
      `effects.${index}.amount`,
    );
  });
}

export const boonCommands = {
  giveBoon: command({
    input: v.object({
      ...v.pick(Boon, ['name', 'holder', 'effects']).entries,
      hours: v.nullable(amount(0.1, 100_000)),
    }),
    label: (_, _g, { name }) => `Give ${name}`,
    run(c, g, table, { name, holder, effects, hours }) {
      checkEffects(effects);
      const who = holder === null ? [] : [memberById(c, holder)];
      const minutes = hours === null ? null : Math.round(hours * HOUR);
      const flew = calmFlyingMph(c, g);
      giveBoon(c, { name, holder, effects, endsAt: minutes === null ? null : c.now + minutes });
      if (!flew && calmFlyingMph(c, g)) flyStraight(c, g);
      const lasting = minutes === null ? '' : say` for ${{ minutes }}`;
      const text = say`${who[0] ?? `The ${partyWord(c, g)}`} gains ${{ name }}${lasting}: ${effects.map(effectWords)}.`;
      const details = restrictionsOn(c.house, name).map(({ note }) => note);
      const weight = minutes === null ? 'notable' : 'routine';
      table.tell?.({
        kind: 'party',
        rule: 'party.boons',
        who,
        details,
        to: 'all',
        weight,
        beat: { deed: 'won', name },
        text,
      });
      if (isPackSpell(c, name))
        payForSpell(c, g, table, name, who[0] ?? best(travellers(c, g), (member) => member.packUses));
    },
  }),

  endBoon: command({
    input: v.object({ boon: Id }),
    label: (c, _, { boon }) => `End ${find(c.boons, boon, 'boon').name}`,
    run: (c, _, table, { boon }) => endBoon(c, table, find(c.boons, boon, 'boon')),
  }),
};
