import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Recap } from '../../views/exports/recap';

export function Secrets({ title, secrets }: { title: string } & Pick<Recap, 'secrets'>): ReactElement | null {
  if (!secrets.length) return null;
  return (
    <section aria-label={title}>
      <h3 className="mb-1 flex items-center gap-1.5 text-small font-semibold text-violet">
        <EyeOff size={15} />
        {title}
      </h3>
      <ul className="space-y-1 text-sm">
        {secrets.map(({ index, date, text }) => (
          <li key={index} className="line-clamp-2">
            <span className="text-muted">{date}</span> <bdi>{text}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}
