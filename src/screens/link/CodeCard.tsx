import { Ban, Copy, Eye, MonitorSmartphone } from 'lucide-react';
import encodeQR from 'qr';
import { useState, type ReactElement } from 'react';
import { revoke } from '../../app/link/owner';
import type { Guest } from '../../link/messages';
import type { Role } from '../../link/terms';
import { Button } from '../../ui/Button';
import { ClaimList } from './Claims';

const CODES = {
  players: {
    title: 'Players’ view',
    what: 'the players’ code',
    about: 'Shows no secrets, and can change nothing.',
  },
  remote: { title: 'DM’s remote', what: 'the remote’s code', about: 'The whole app, secrets and all.' },
  phone: {
    title: 'Players’ phones',
    what: 'the phones’ code',
    about: 'Each player claims a character, sees how they fare, and answers their rolls.',
  },
};

/** The phones' claims stand beside their code. */
const WIDE =
  'col-span-full @md:grid-cols-2 @md:[&>ul]:col-start-2 @md:[&>ul]:row-span-2 @md:[&>ul]:row-start-2';

/** Dark on white in either theme, with the margin of four modules that scanners expect. */
function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const rows = encodeQR(text, 'raw', { border: 4 });
  const path = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${rows.length} ${rows.length}`}
      shapeRendering="crispEdges"
      className="size-44 rounded-xl bg-white"
    >
      <path d={path} fill="black" />
    </svg>
  );
}

function Connected({ guests }: { guests: Guest[] }): ReactElement {
  return (
    <ul aria-label="Connected" aria-live="polite" className="space-y-1 text-sm">
      {guests.map(({ id, device, address }) => (
        <li key={id} className="flex items-center gap-2">
          <MonitorSmartphone size={16} className="shrink-0 text-good" />
          <span>
            <b>{device}</b> at {address}
          </span>
        </li>
      ))}
      {!guests.length && <li className="text-muted">Nobody is connected.</li>}
    </ul>
  );
}

/** The remote's code stays covered until it is asked for, since players can see this screen as they scan theirs. */
export function CodeCard({ role, url, guests }: { role: Role; url: string; guests: Guest[] }): ReactElement {
  const { title, what, about } = CODES[role];
  const [shown, setShown] = useState(role !== 'remote');
  const [copied, setCopied] = useState<string | null>(null);
  return (
    <section
      aria-label={title}
      className={`grid min-w-0 grid-cols-1 content-start gap-x-9 gap-y-2 rounded-2xl border p-3 ${role === 'phone' ? WIDE : ''}`}
    >
      <div className="col-span-full">
        <h3 className="font-semibold">{title}</h3>
        <p className="text-sm text-muted">{about}</p>
      </div>
      <div className="flex min-h-56 flex-col items-center gap-2 text-center">
        {shown ? (
          <>
            <QrCode text={url} label={`QR code: ${title}`} />
            <code className="text-xs break-all select-all">{url}</code>
          </>
        ) : (
          <>
            <div className="grid size-44 place-items-center rounded-xl border border-dashed">
              <Button label={`Show ${what}`} text="Show" icon={Eye} onClick={() => setShown(true)} />
            </div>
            <p className="text-xs text-muted">Covered, so that no player scans it.</p>
          </>
        )}
      </div>
      <div className="grid grid-cols-2 gap-2">
        <Button
          label={`Copy ${what}`}
          text={copied === url ? 'Copied' : 'Copy'}
          icon={Copy}
          onClick={() => void navigator.clipboard.writeText(url).then(() => setCopied(url))}
        />
        <Button
          label={`Revoke ${what}`}
          text="Revoke"
          icon={Ban}
          look="danger"
          onClick={() => revoke(role)}
        />
      </div>
      {role === 'phone' ? <ClaimList /> : <Connected guests={guests} />}
    </section>
  );
}
