import type { ReactElement } from 'react';
import { useQuery } from '../../../app/use-query';
import type { ChallengeForm } from '../../../views/hazards/queries';
import type { FourthSheet } from '../../../rules/state/hazards/challenge';
import { Segments } from '../../../ui/Select';
import { draftOf, useEdits, type Draft } from '../../../ui/use-draft';
import { CommandDialog, OtherAction } from '../../shared/CommandDialog';
import type { Send } from '../../../ui/FormDialog';
import { Fieldset } from '../../../ui/fields/Field';
import { NumberField } from '../../../ui/fields/NumberField';
import { usePartyWord } from '../../shared/use-party-word';

const TERMS = [
  { value: '5e', label: '5th edition' },
  { value: '4e', label: '4th edition' },
] as const;

const RULINGS = [
  { ruling: 'success', label: 'Grant a success' },
  { ruling: 'failure', label: 'Add a failure' },
  { ruling: 'relief', label: 'Remove a failure' },
] as const;

function SheetFields({
  id,
  sheet,
  skills,
}: {
  id: string;
  sheet: Draft<FourthSheet>;
  skills: ChallengeForm['skills'];
}): ReactElement {
  const bonuses = draftOf(sheet.draft.bonuses, sheet.bind('bonuses').onChange, `sheets.${id}.bonuses.`);
  return (
    <>
      <NumberField label="Surges" {...sheet.bind('surges')} />
      {skills.map(({ value, label }) => (
        <NumberField key={value} label={label} kind="signed" {...bonuses.bind(value)} />
      ))}
    </>
  );
}

function rulings(send: Send): ReactElement[] {
  return RULINGS.map(({ ruling, label }) => (
    <OtherAction
      key={ruling}
      label={label}
      look="quiet"
      send={send}
      command={{ type: 'ruleOnChallenge', ruling }}
    />
  ));
}

function Setup({ running, members, skills, dcs, ...initial }: ChallengeForm): ReactElement {
  const party = usePartyWord();
  const { draft, bind, change } = useEdits(initial);
  const fourth = draft.terms === '4e';
  const setup = { ...draft, sheets: fourth ? draft.sheets : {} };
  return (
    <CommandDialog
      title="Winter challenge"
      width={fourth ? 'wide' : 'usual'}
      submit={running ? 'Save' : `Strand the ${party}`}
      command={running ? { type: 'changeChallenge', ...setup } : { type: 'startChallenge', ...setup }}
      actions={running ? rulings : undefined}
    >
      <p className="text-sm text-muted">
        Everyone makes one check a round. Cold, food and weather rules pause until it is over.{' '}
        {dcs[draft.terms]}
      </p>
      <div className="grid grid-cols-[7rem_1fr] items-end gap-3">
        <NumberField label="Days a round" {...bind('daysARound')} />
        {!running && <Segments label="Terms" choices={TERMS} {...bind('terms')} />}
      </div>
      {fourth &&
        members.map(({ value: id, label }) => {
          const sheet = draft.sheets[id];
          const onChange = (next: FourthSheet): void => change({ sheets: { ...draft.sheets, [id]: next } });
          return (
            sheet && (
              <Fieldset key={id} legend={label} className="grid grid-cols-4 gap-2 @xl:grid-cols-7">
                <SheetFields id={id} sheet={draftOf(sheet, onChange, `sheets.${id}.`)} skills={skills} />
              </Fieldset>
            )
          );
        })}
    </CommandDialog>
  );
}

export default function ChallengeDialog(): ReactElement | undefined {
  const form = useQuery('challengeForm');
  return form && <Setup {...form} />;
}
