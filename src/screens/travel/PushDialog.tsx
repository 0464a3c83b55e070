import type { ReactElement } from 'react';
import type { TravelView } from '../../views/travel';
import { CommandDialog, OtherAction } from '../shared/CommandDialog';

export default function PushDialog({ lines, rest }: NonNullable<TravelView['push']>): ReactElement {
  return (
    <CommandDialog
      title="Push the dogs on?"
      submit="Push on 1 hour"
      danger
      command={{ type: 'travel', minutes: 60 }}
      actions={(send) =>
        rest && (
          <OtherAction
            label="Rest the dogs"
            hint={rest}
            look="primary"
            className="min-h-12"
            send={send}
            command={{ type: 'restTheDogs' }}
          />
        )
      }
    >
      <p className="text-muted">They are due their rest. After another hour:</p>
      <ul className="list-disc space-y-1.5 pl-5">
        {lines.map((line, index) => (
          <li key={index}>
            <span className="line-clamp-6">{line}</span>
          </li>
        ))}
      </ul>
    </CommandDialog>
  );
}
