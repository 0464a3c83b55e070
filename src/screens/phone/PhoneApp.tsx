import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useGuest } from '../../app/link/guest';
import { tellLaptop, usePhone } from '../../app/phones/guest';
import type { Playing } from '../../link/phone-messages';
import { Button } from '../../ui/Button';
import { useTitle } from '../../ui/use-title';
import { LinkDown, Waiting } from '../link/Notice';
import { Choices } from './Choices';
import { ClaimPage } from './ClaimPage';
import { Condition } from './Condition';
import { Rolls } from './Rolls';

function CharacterPage({ page }: { page: Playing }): ReactElement {
  const { name, time, weather } = page.character;
  useTitle(name);
  return (
    <>
      <header className="px-1">
        <div className="flex items-baseline justify-between gap-3">
          <h1 className="truncate text-2xl font-semibold">{name}</h1>
          <p className="text-2xl font-semibold tabular-nums">{time}</p>
        </div>
        <p className="text-sm text-muted">{weather}</p>
      </header>
      <Rolls rolls={page.rolls} />
      <Condition character={page.character} />
      <Choices page={page} />
      <Button
        label="Give up this character"
        look="quiet"
        className="self-center text-sm"
        onClick={() =>
          confirm(`Give up ${name}? The DM must confirm a new claim.`) &&
          tellLaptop({ type: 'claim', member: null })
        }
      />
    </>
  );
}

export function PhoneApp(): ReactElement {
  const line = useGuest((guest) => guest.line);
  const { page, notice } = usePhone();
  if (!page || line === 'refused') return <Waiting />;
  return (
    <main
      className={`mx-auto flex max-w-md flex-col gap-3 p-3 ${notice ? 'pb-24' : ''} ${line === 'open' ? '' : 'pt-24'}`}
    >
      {page.stage === 'playing' ? <CharacterPage page={page} /> : <ClaimPage page={page} />}
      {notice && (
        <div
          role="alert"
          className="fixed inset-x-3 bottom-3 mx-auto flex max-w-sm items-center justify-between gap-2 rounded-2xl border-2 border-warn bg-card py-1 pr-1 pl-4 shadow-2xl"
        >
          <span className="line-clamp-3 py-2">{notice}</span>
          <Button
            label="Dismiss"
            text=""
            icon={X}
            look="quiet"
            onClick={() => usePhone.setState({ notice: null })}
          />
        </div>
      )}
      <LinkDown />
    </main>
  );
}
