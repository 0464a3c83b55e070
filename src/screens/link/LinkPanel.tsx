import { AppWindow, Link2, Unplug, WifiOff } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { takeOver } from '../../app/link/owner';
import { useLink } from '../../app/link/status';
import { isLaptop } from '../../link/laptop';
import type { Tokens } from '../../link/messages';
import { ROLES } from '../../link/terms';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { SelectField } from '../../ui/fields';
import { CodeCard } from './CodeCard';
import { lookForLink } from '../../app/link/search';

const LOOK_MS = 3000;

function HowToStart(): ReactElement {
  return (
    <>
      <p>
        To use a tablet as a remote, or for the players’ view or their phones, start Coldtrail on the laptop
        with <code className="font-semibold whitespace-nowrap">npm run table</code>, or add{' '}
        <code className="font-semibold whitespace-nowrap">--table</code> to the installed command.
      </p>
      <p>
        {isLaptop(location.hostname)
          ? 'The codes to scan then appear here. Both devices need the same Wi-Fi or hotspot, but no internet.'
          : 'Open the address that it prints, and restore a backup of this campaign there.'}
      </p>
    </>
  );
}

function Codes({ tokens }: { tokens: Tokens }): ReactElement {
  const { addresses, guests } = useLink();
  const [chosen, setChosen] = useState('');
  const address = addresses.includes(chosen) ? chosen : addresses[0];
  if (!address)
    return (
      <Alert tone="warn" icon={WifiOff} title="This laptop is on no network">
        <p>Join a Wi-Fi network or a phone’s hotspot. It needs no internet.</p>
      </Alert>
    );
  return (
    <div className="@container flex flex-col gap-3">
      <p className="text-sm text-muted">
        Scan a code from a device on the same network, and keep this tab open. Revoking a code turns its
        devices away and makes a new one.
      </p>
      {addresses.length > 1 && (
        <SelectField
          label="This laptop’s address"
          value={address}
          choices={addresses.map((value) => ({ value, label: value }))}
          onChange={setChosen}
        />
      )}
      <div className="grid gap-3 @md:grid-cols-2">
        {ROLES.map((role) => (
          <CodeCard
            key={role}
            role={role}
            url={`http://${address}/?link=${role}#${tokens[role]}`}
            guests={guests.filter((guest) => guest.role === role)}
          />
        ))}
      </div>
    </div>
  );
}

export default function LinkPanel(): ReactElement {
  const { status, tokens } = useLink();
  useEffect(() => {
    void lookForLink();
    const timer = setInterval(() => void lookForLink(), LOOK_MS);
    return () => clearInterval(timer);
  }, []);

  if (status === 'open' && tokens) return <Codes tokens={tokens} />;
  if (status === 'looking' || status === 'connecting')
    return <p className="text-sm text-muted">Looking for the table link…</p>;
  if (status === 'guest')
    return (
      <Alert tone="plain" icon={Link2} title="This device is a remote">
        <p>The laptop shows the codes and who is connected.</p>
      </Alert>
    );
  if (status === 'otherOwner')
    return (
      <Alert tone="warn" icon={AppWindow} title="Another tab is running the table link">
        <p>The other devices follow the campaign that is open there.</p>
        <Button label="Run it from this tab" onClick={takeOver} />
      </Alert>
    );
  return (
    <Alert
      tone={status === 'off' ? 'plain' : 'warn'}
      icon={Unplug}
      title={status === 'off' ? 'The table link is off' : 'The table link has stopped'}
    >
      <HowToStart />
    </Alert>
  );
}
