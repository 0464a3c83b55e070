import { TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useQuery } from '../../app/use-query';
import type { ImportPlan } from '../../views/imports/plan';
import type { ImportPreview } from '../../views/imports/preview';
import { draftOf, type Draft } from '../../ui/use-draft';
import { COLD_PROTECTIONS } from '../party/sheet-fields';
import { PriceField } from '../shared/PriceField';
import { usualChoices, type Character, type Choices } from './choices';
import { Doubts, GearDetails } from './import-parts';
import { CheckField, SelectField, TextField } from '../../ui/fields';
import { AmountField } from '../shared/AmountField';

function Marked({
  marked,
  className = '',
  children,
}: {
  marked: boolean;
  className?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div
      className={`relative min-w-0 ${className} ${marked ? '[&_.control]:border-dashed [&_.control]:border-warn' : ''}`}
    >
      {children}
      {marked && (
        <TriangleAlert
          role="img"
          aria-label="To check"
          size={15}
          className="absolute top-px right-0.5 text-warn"
        />
      )}
    </div>
  );
}

interface PartProps {
  plan: ImportPlan;
  choices: Draft<Choices>;
}

function Figures({ plan, choices: { draft, change }, path }: PartProps & { path: string }): ReactElement {
  const fields = plan.figures.map(({ key, label, value }) => (
    <Marked key={key} marked={plan.marked.includes(key)}>
      <AmountField
        measure={key === 'speedFeet' ? 'feet' : undefined}
        label={label}
        name={`${path}${key}`}
        value={draft.corrections[key] ?? value}
        onChange={(typed) => change({ corrections: { ...draft.corrections, [key]: typed } })}
      />
    </Marked>
  ));
  return (
    <>
      <div className="grid grid-cols-2 gap-2 @lg:grid-cols-4">
        {fields.slice(0, 3)}
        <Marked marked={plan.marked.includes('coldProtection')}>
          <SelectField
            label="Cold protection"
            choices={COLD_PROTECTIONS}
            value={draft.coldProtection ?? plan.coldProtection}
            onChange={(coldProtection) => change({ coldProtection })}
          />
        </Marked>
      </div>
      <div className="grid grid-cols-3 gap-2 @xl:grid-cols-6">{fields.slice(3)}</div>
      {plan.wageCp !== null && (
        <PriceField
          label="Daily wage as a hireling, gp"
          name={`${path}wageCp`}
          value={draft.corrections.wageCp ?? plan.wageCp}
          onChange={(wageCp) => change({ corrections: { ...draft.corrections, wageCp } })}
        />
      )}
    </>
  );
}

function Extras({ plan, choices: { draft, change, bind } }: PartProps): ReactElement {
  const { condition, coins, boons, gear } = plan;
  return (
    <div className="text-sm empty:hidden">
      {condition && (
        <CheckField
          label={`${draft.member ? 'Take the file’s condition' : 'Arrives as the file has them'}: ${condition}`}
          {...bind('takeCondition')}
        />
      )}
      {coins && <CheckField label={`Take the file’s coins: ${coins}`} {...bind('takeCoins')} />}
      {boons.map(({ name, text }) => (
        <CheckField
          key={name}
          label={name.toLowerCase() === text ? name : `${name}: ${text}`}
          value={draft.boons.includes(name)}
          onChange={(wanted) =>
            change({ boons: wanted ? [...draft.boons, name] : draft.boons.filter((other) => other !== name) })
          }
        />
      ))}
      {gear && (
        <CheckField
          label={draft.member ? 'Add the gear that they do not carry now' : 'Bring their gear'}
          {...bind('takeGear')}
        />
      )}
      {gear && draft.takeGear && <GearDetails gear={gear} />}
    </div>
  );
}

export function CharacterCard({
  character,
  index,
  members,
  value,
  onChange,
}: {
  character: Character;
  index: number;
  members: ImportPreview['members'];
  value: Choices;
  onChange: (choices: Choices) => void;
}): ReactElement {
  const { member, corrections, coldProtection, takeCoins } = value;
  const plan = useQuery('importPlan', {
    character,
    member: member || null,
    corrections,
    coldProtection,
    takeCoins,
  });
  const choices = draftOf(value, onChange);
  const path = `arrivals.${index}.corrections.`;
  return (
    <section aria-label={character.sheet.name} className="space-y-2 rounded-2xl border p-3">
      <div className="grid gap-2 @lg:grid-cols-2">
        <Marked marked={!!plan?.marked.includes('name')}>
          <TextField
            label="Name"
            name={`${path}name`}
            className="[&_input]:font-semibold"
            value={corrections.name ?? character.sheet.name}
            onChange={(name) => choices.change({ corrections: { ...corrections, name } })}
          />
        </Marked>
        <SelectField<Choices['member']>
          label="What to do"
          choices={[
            { value: null, label: 'Add as a new member' },
            ...members.map((one) => ({ ...one, label: `Update ${one.label}` })),
            { value: false, label: 'Leave out' },
          ]}
          value={member}
          onChange={(chosen) => onChange({ ...usualChoices(character, chosen), corrections, coldProtection })}
        />
      </div>
      {plan && member !== false && (
        <>
          <Figures plan={plan} choices={choices} path={path} />
          <Doubts doubts={plan.doubts} />
          <p className="text-small text-muted">{plan.facts.join(' · ')}</p>
          {member && (
            <p className="text-sm">
              {plan.changes.length ? `Changes: ${plan.changes.join(', ')}.` : 'Their sheet does not change.'}{' '}
              <span className="text-muted">
                They keep their wounds, exhaustion, coins, gear and what they have spent
                {plan.condition || plan.coins || plan.gear ? ', unless you tick it below' : ''}.
              </span>
            </p>
          )}
          <Extras plan={plan} choices={choices} />
        </>
      )}
    </section>
  );
}
