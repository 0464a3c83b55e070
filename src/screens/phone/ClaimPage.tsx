import { Smartphone, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { useGuest } from '../../app/link/guest';
import { tellLaptop } from '../../app/phones/guest';
import type { Claiming } from '../../link/phone-messages';
import { Button } from '../../ui/Button';
import { Empty } from '../../ui/Card';

export function ClaimPage({ page: { characters, asking } }: { page: Claiming }): ReactElement {
  const isDown = useGuest(({ line }) => line !== 'open');
  return (
    <>
      <h1 className="px-1 pt-2 text-2xl font-semibold">Who do you play?</h1>
      {asking ? (
        <Empty icon={Smartphone} title={`Phone ${asking.number}`}>
          <p role="status" className="wrap-anywhere">
            Waiting for the DM to confirm that you play <b className="text-ink">{asking.name}</b>.
          </p>
          <Button
            label="Choose again"
            disabled={isDown}
            onClick={() => tellLaptop({ type: 'claim', member: null })}
          />
        </Empty>
      ) : (
        characters.map(({ id, name, taken }) => (
          <Button
            key={id}
            label={name}
            hint={taken ? 'On another phone' : null}
            icon={UserRound}
            disabled={isDown}
            className="min-h-14 justify-start! gap-3! bg-card! text-lg"
            onClick={() => tellLaptop({ type: 'claim', member: id })}
          />
        ))
      )}
      {!characters.length && <p className="px-1 text-muted">The DM has added nobody yet.</p>}
    </>
  );
}
