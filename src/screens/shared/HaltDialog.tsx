import { useNavigate } from '@tanstack/react-router';
import { CloudSnow, Coffee } from 'lucide-react';
import { useContext, useState, type ReactElement } from 'react';
import { run } from '../../app/engine';
import { useQuery } from '../../app/use-query';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/fields/plain';
import { CommandDialog } from './CommandDialog';
import { DurationFields } from './Duration';
import { spendHitDice } from '../rest/openers';
import { MeetingWords } from '../encounters/MeetingWords';
import { CloseContext } from '../../ui/close-context';

const USUAL = {
  '10 minutes': 10,
  '30 minutes': 30,
  '1 hour': 60,
  '2 hours': 120,
  '4 hours': 240,
  '8 hours': 480,
};

export default function HaltDialog({ title }: { title: string }): ReactElement | undefined {
  const close = useContext(CloseContext);
  const [minutes, setMinutes] = useState(60);
  const [typed, setTyped] = useState<string>();
  const navigate = useNavigate();
  const form = useQuery('haltForm');
  if (!form) return undefined;
  const { blizzard, shortRest } = form;
  const met = (typed ?? form.met)?.trim() || undefined;
  const halt = (length: number): void => void run({ type: 'halt', minutes: length, met }).then(close);
  return (
    <CommandDialog
      title={title}
      width="narrow"
      submit="Pass the time"
      command={{ type: 'halt', minutes, met }}
      actions={() =>
        shortRest && (
          <Button
            label="Short rest"
            hint="Spend Hit Dice"
            icon={Coffee}
            className="mr-auto min-h-12"
            onClick={() => {
              close();
              void navigate({ to: '/rest' }).then(() => spendHitDice({ rows: shortRest, givingUp: false }));
            }}
          />
        )
      }
    >
      <MeetingWords />
      {form.met !== null && (
        <TextField
          label="Who they meet, for the players’ recap"
          name="met"
          placeholder="two trappers"
          value={typed ?? form.met}
          onChange={setTyped}
        />
      )}
      {blizzard && (
        <Button
          label="Wait out the blizzard"
          hint={blizzard.hint}
          icon={CloudSnow}
          className="min-h-12"
          onClick={() => halt(blizzard.minutes)}
        />
      )}
      <div className="grid grid-cols-3 gap-2">
        {Object.entries(USUAL).map(([label, usual]) => (
          <Button key={label} label={label} className="px-1!" onClick={() => halt(usual)} />
        ))}
      </div>
      <p className="text-sm text-muted">Or any length. The cold, the weather and meals all run on.</p>
      <DurationFields name="minutes" initial={60} onChange={setMinutes} />
    </CommandDialog>
  );
}
