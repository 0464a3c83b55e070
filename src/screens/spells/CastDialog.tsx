import { useContext, useState, type ReactElement } from 'react';
import { attempt, run } from '../../app/engine';
import { useQuery } from '../../app/use-query';
import { Button } from '../../ui/Button';
import { Dialog, DialogBody } from '../../ui/Dialog';
import { CheckField } from '../../ui/fields/plain';
import { Select } from '../../ui/Select';
import type { Caster, CastRow } from '../../views/spells';
import { Tags } from '../shared/Why';
import { CloseContext } from '../../ui/close-context';

function SpellRow({ caster, spell }: { caster: Caster; spell: CastRow }): ReactElement {
  const { name, text, badges, ways, target, order } = spell;
  const close = useContext(CloseContext);
  const [chosen, choose] = useState<string>();
  const [fault, setFault] = useState<string>();
  async function cast(way: CastRow['ways'][number]['way']): Promise<void> {
    const refused = await attempt({
      do: { type: 'castSpell', member: caster.id, name, way, target: chosen },
    });
    if (refused) setFault(refused.message);
    else close();
  }
  return (
    <li
      aria-label={name}
      className="flex flex-wrap items-center gap-x-3 gap-y-1 rounded-2xl bg-page px-3 py-2"
    >
      <div className="min-w-0 flex-1 basis-48">
        <p className="truncate font-semibold">{name}</p>
        <p className="text-small text-muted">{text}</p>
        <Tags badges={badges} className="mt-1" />
        {fault && (
          <p role="alert" className="text-sm text-bad">
            {fault}
          </p>
        )}
      </div>
      {order && (
        <CheckField
          label={`Cast ${order.label}`}
          className="text-sm"
          value={order.standing}
          onChange={(standing) => void run({ type: 'orderSpell', member: caster.id, name, standing })}
        />
      )}
      {target && (
        <label className="flex w-40 items-center gap-2 text-sm text-muted *:min-w-0 *:flex-1">
          On
          <Select
            aria-label={`Cast ${name} on`}
            choices={target.choices}
            value={chosen ?? target.usual}
            onChange={choose}
          />
        </label>
      )}
      <div className="ml-auto flex gap-2">
        {ways.map(({ way, text: verb, hint }, index) => (
          <Button
            key={way}
            label={`${verb}: ${caster.name}’s ${name}`}
            text={verb}
            hint={hint}
            look={index || way === 'free' ? 'plain' : 'primary'}
            onClick={() => void cast(way)}
          />
        ))}
      </div>
    </li>
  );
}

export default function CastDialog(): ReactElement | undefined {
  const casters = useQuery('casters');
  return (
    casters && (
      <Dialog title="Cast a spell" width="wide">
        <DialogBody>
          {casters.map((caster) => (
            <section key={caster.id} aria-label={caster.name}>
              <div className="mb-1.5 flex flex-wrap items-baseline justify-between gap-x-3">
                <h3 className="min-w-0 truncate font-semibold">{caster.name}</h3>
                <p className="text-small text-muted tabular-nums">{caster.slots}</p>
              </div>
              <ul className="space-y-1.5">
                {caster.spells.map((spell) => (
                  <SpellRow key={spell.name} caster={caster} spell={spell} />
                ))}
              </ul>
            </section>
          ))}
          <p className="text-small text-muted">Add spells on Party, under Spells and features.</p>
        </DialogBody>
      </Dialog>
    )
  );
}
