import { HeartHandshake } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import type { StoryView } from '../../views/story';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';

const writeBond = dialog(() => import('./BondDialog'));

export function StoryCard({ story: { teller, tellers, listeners } }: { story: StoryView }): ReactElement {
  return (
    <Card
      title="A fireside story"
      aside={teller ? `Did ${teller}’s story make a new bond?` : 'Who reveals something new?'}
    >
      <div className="mt-2 flex flex-wrap gap-1.5 text-sm *:max-w-full">
        {teller
          ? listeners.map(({ value, label }) => (
              <Button
                key={value}
                label={`${label} makes a bond`}
                text={label}
                icon={HeartHandshake}
                {...writeBond.onTap({ listener: value, title: `${label}’s bond with ${teller}` })}
              />
            ))
          : tellers.map(({ id, name, heals }) => (
              <Button
                key={id}
                label={`${name} tells a story`}
                text={name}
                hint={`Others heal ${heals}`}
                onClick={() => void run({ type: 'tellStory', teller: id })}
              />
            ))}
      </div>
    </Card>
  );
}
