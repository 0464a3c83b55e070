import { Ban, Smartphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { confirmClaim, findClaim, release, useClaims, type Asking } from '../../app/phones/claims';
import { useApp } from '../../app/store';
import { Button } from '../../ui/Button';

const MOST_TOASTS = 3;

function useAsking(): Asking[] {
  const campaign = useApp((state) => state.campaignId);
  return useClaims(({ asking }) => asking).filter((request) => request.campaign === campaign);
}

function Request({ request }: { request: Asking }): ReactElement {
  const { number, name, device, campaign, member } = request;
  const isTaken = useClaims(({ confirmed }) => !!findClaim(confirmed, campaign, 'member', member));
  return (
    <>
      <Smartphone size={18} className="shrink-0 text-warn" />
      <p className="min-w-0 flex-1 leading-tight">
        <b className="block truncate">{name}?</b>
        <span className="text-xs text-muted">
          Phone {number} ({device}) asks
          {isTaken && ' to take over'}
        </span>
      </p>
      <Button label={`Refuse phone ${number}`} text="Refuse" look="quiet" onClick={() => release(request)} />
      <Button
        label={`Confirm phone ${number} as ${name}`}
        text="Confirm"
        look="primary"
        onClick={() => confirmClaim(request)}
      />
    </>
  );
}

/** Who plays whom, and who is asking to. */
export function ClaimList(): ReactElement {
  const campaign = useApp((state) => state.campaignId);
  const { confirmed, awake } = useClaims();
  const [asking, claims] = [useAsking(), confirmed.filter((claim) => claim.campaign === campaign)];
  const row = 'flex min-h-13 items-center gap-2 border-b last:border-0';
  return (
    <ul aria-label="Claims" aria-live="polite" className="text-sm">
      {claims.map((claim) => (
        <li key={claim.key} className={row}>
          <Smartphone
            size={18}
            className={`shrink-0 ${awake.includes(claim.key) ? 'text-good' : 'text-muted'}`}
          />
          <p className="min-w-0 flex-1 leading-tight">
            <b className="block truncate">{claim.name}</b>
            <span className="text-xs text-muted">
              {claim.device}, {awake.includes(claim.key) ? 'connected' : 'asleep'}
            </span>
          </p>
          <Button
            label={`Revoke ${claim.name}’s phone`}
            text="Revoke"
            icon={Ban}
            look="quiet"
            onClick={() => release(claim)}
          />
        </li>
      ))}
      {asking.map((request) => (
        <li key={request.number} className={row}>
          <Request request={request} />
        </li>
      ))}
      {!claims.length && !asking.length && <li className="text-muted">Nobody has claimed a character.</li>}
    </ul>
  );
}

function ClaimToasts(): ReactElement {
  return (
    <div
      aria-live="polite"
      className="fixed top-18 right-2 z-10 flex w-[26rem] max-w-[calc(100vw-1rem)] flex-col gap-2 [:has(dialog[open])>*>&]:hidden"
    >
      {useAsking()
        .slice(0, MOST_TOASTS)
        .map((request) => (
          <div
            key={request.number}
            className="flex items-center gap-2 rounded-2xl border bg-card py-1.5 pr-1.5 pl-4 shadow-2xl"
          >
            <Request request={request} />
          </div>
        ))}
    </div>
  );
}

/** In a root of their own, so that the DM's first script need know nothing of phones. */
export function showClaimToasts(): void {
  createRoot(document.body.appendChild(document.createElement('div'))).render(<ClaimToasts />);
}
