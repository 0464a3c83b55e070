import { useNavigate, useSearch } from '@tanstack/react-router';
import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/Button';
import { Segments } from '../../ui/Select';
import { Page } from '../shell/Page';
import { FileButtons } from './FileButtons';
import { Handout } from './Handout';
import { HouseRules } from './HouseRules';
import { Reference } from './Reference';

const PARTS = [
  { value: 'house', label: 'House rules' },
  { value: 'reference', label: 'Reference' },
  { value: 'handout', label: 'Handout' },
] as const;

const ACTIONS = {
  house: <FileButtons />,
  reference: null,
  handout: <Button label="Print the handout" icon={Printer} look="primary" onClick={() => window.print()} />,
};

export default function RulesScreen(): ReactElement {
  // In the address, so that a rule can be linked to and Back returns from it.
  const search = useSearch({ strict: false }) as { part?: string; rule?: string };
  const navigate = useNavigate();
  const part = PARTS.find(({ value }) => value === search.part)?.value ?? 'house';
  return (
    <Page name="Rules" actions={ACTIONS[part]}>
      <div className="@container mx-auto flex w-full max-w-5xl flex-col gap-3">
        <Segments
          label="Show"
          className="mx-auto w-full max-w-md bg-card!"
          value={part}
          choices={PARTS}
          onChange={(next) => void navigate({ to: '/rules', search: { part: next }, replace: true })}
        />
        {part === 'house' && <HouseRules />}
        {part === 'reference' && <Reference key={search.rule} linked={search.rule} />}
        {part === 'handout' && <Handout />}
      </div>
    </Page>
  );
}
