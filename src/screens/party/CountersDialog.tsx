import { Dices, Flame } from 'lucide-react';
import { useContext, useState, type ReactElement } from 'react';
import { run } from '../../app/engine';
import { useQuery } from '../../app/use-query';
import type { Command } from '../../rules/play/command-list';
import type { CountersForm } from '../../views/counters';
import { callSurvivalDice } from '../shared/openers';
import { Button } from '../../ui/Button';
import { CheckField, Fieldset, NumberField } from '../../ui/fields';
import { Segments } from '../../ui/Select';
import { useEdits } from '../../ui/use-draft';
import { CommandDialog } from '../shared/CommandDialog';
import { CloseContext } from '../../ui/close-context';

const GRID = 'grid grid-cols-2 items-end gap-2';
const NOTE = 'col-span-2 text-sm text-muted';

function CountersSheet({ id, name, now, most, notes, dice }: CountersForm & { id: string }): ReactElement {
  const close = useContext(CloseContext);
  const { draft, edits, bind } = useEdits(now);
  const [damage, setDamage] = useState(NaN);
  const instead = (command: Command): void => void run(command).then(close);
  return (
    <CommandDialog
      title={name}
      width="narrow"
      submit="Save"
      command={{ type: 'setCounters', member: id, ...edits }}
    >
      {notes.warmth && (
        <Fieldset legend="Warmth" className={GRID}>
          <p className={NOTE}>{notes.warmth}</p>
          <NumberField label={`Warmth, of ${most.warmth}`} kind="decimal" {...bind('warmth')} />
          <NumberField label={`CON, of ${most.con}`} {...bind('con')} />
          <NumberField label="Fire damage taken" value={damage} onChange={setDamage} />
          <Button
            label="Hurt and warm"
            icon={Flame}
            disabled={!(damage > 0)}
            onClick={() => instead({ type: 'takeFireDamage', member: id, damage })}
          />
        </Fieldset>
      )}
      {notes.die && (
        <Fieldset legend="Survival Die" className="space-y-2">
          <p className={NOTE}>{notes.die}</p>
          <Segments
            label="Survival Die"
            choices={dice}
            value={draft.survivalDie}
            onChange={bind('survivalDie').onChange}
          />
          <Button
            label="Call for a roll"
            aria-haspopup="dialog"
            icon={Dices}
            onClick={() => {
              close();
              callSurvivalDice({});
            }}
          />
        </Fieldset>
      )}
      {notes.pack && (
        <Fieldset legend="Survival Pack" className={GRID}>
          <NumberField label={`Uses, of ${most.packUses}`} {...bind('packUses')} />
          <p className="pb-3 text-sm text-muted">{notes.pack}</p>
        </Fieldset>
      )}
      {notes.rests && (
        <Fieldset legend="Rests left" className={GRID}>
          <p className={NOTE}>{notes.rests}</p>
          <NumberField label={`Long, of ${most.longRests}`} {...bind('longRests')} />
          <NumberField label={`Short, of ${most.shortRests}`} {...bind('shortRests')} />
        </Fieldset>
      )}
      {notes.comfort && <CheckField label="Their comfort is cut off" {...bind('comfortCutOff')} />}
    </CommandDialog>
  );
}

export default function CountersDialog({ id }: { id: string }): ReactElement | undefined {
  const form = useQuery('countersForm', id);
  return form && <CountersSheet id={id} {...form} />;
}
