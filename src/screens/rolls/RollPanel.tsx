import { Dices, Undo2 } from 'lucide-react';
import { Fragment, useState, type ReactElement } from 'react';
import { act, attempt } from '../../app/engine';
import { useSaid } from '../../app/phones/said';
import { recall, remember } from '../../app/remembered';
import { useCampaignVersion, useSnapshot } from '../../app/store';
import type { Question } from '../../views/shell';
import { Button } from '../../ui/Button';
import { FormDialog } from '../../ui/FormDialog';
import { GroupHeading } from './GroupHeading';
import { ChoiceRow, RollRow } from './RollRow';
import type { Ask, Reply } from '../../views/asks';

type Replies = Record<string, Reply | undefined>;

function headingOf(asks: readonly Ask[]): string {
  const [{ title, dc } = { title: '', dc: null }] = asks;
  if (asks.some((ask) => ask.title !== title)) return 'Rolls';
  const name =
    asks.length === 1 ? title : title.replace(/(save|check)$/, '$1s').replace('Hit Die', 'Hit Dice');
  return dc !== null && asks.every((ask) => ask.dc === dc) ? `${name}, DC ${dc}` : name;
}

/** Half-entered rolls outlive a reload too. `question` names the one that they belong to. */
function useReplies(question: string, said: Replies): [Replies, (replies: Replies) => void] {
  const [replies, setReplies] = useState(() =>
    recall('question') === question ? (JSON.parse(recall('replies') ?? '{}') as Replies) : said,
  );
  return [
    replies,
    (next) => {
      setReplies(next);
      remember('question', question);
      remember('replies', JSON.stringify(next));
    },
  ];
}

function Panel({ question, name }: { question: Question; name: string }): ReactElement {
  const { asks, soFar, action, canGoBack, changing } = question;
  const [own, setOwn] = useReplies(name, question.said);
  const version = useCampaignVersion();
  const byPhone = useSaid((said) => (said.version === version ? said.replies : null)) ?? {};
  // A row that the DM has touched is the DM's, even while it is empty.
  const replies = { ...byPhone, ...own };
  const answered = asks.flatMap(({ key }): [string, Reply][] => (replies[key] ? [[key, replies[key]]] : []));
  const byApp = asks.map(({ key }): [string, Reply] => [key, { kind: 'app' }]);
  const choosing = asks.some((ask) => ask.choices);
  const Row = choosing ? ChoiceRow : RollRow;
  const heading = headingOf(asks);
  const opensGroup = (index: number): boolean => asks[index]?.group?.id !== asks[index - 1]?.group?.id;
  const how = asks.some((ask) => ask.needs === 'outcome')
    ? 'Type the total, or tap the result'
    : asks[0]?.needs === 'face'
      ? 'Type the face of the d20'
      : 'Type the total';

  return (
    <FormDialog
      title={heading}
      aside={<p className="shrink-0 pr-3 text-sm text-muted max-sm:hidden">{!choosing && how}</p>}
      submit="Continue"
      onSubmit={() => attempt({ answer: Object.fromEntries(answered) })}
      actions={(send) => (
        <>
          <Button
            label="Cancel"
            hint={changing ? 'Keeps the roll' : `Drops “${action}”`}
            className="min-h-12 max-w-48"
            onClick={() => void act({ history: 'cancel' })}
          />
          {canGoBack && (
            <Button
              label="Back to the last roll"
              text=""
              icon={Undo2}
              className="min-h-12"
              onClick={() => void act({ history: 'undo' })}
            />
          )}
          <span className="flex-1" />
          {!choosing && answered.length < asks.length && (
            <Button
              label={answered.length ? 'Roll the others for me' : 'Roll for me'}
              icon={Dices}
              className="min-h-12"
              onClick={() => send(() => attempt({ answer: Object.fromEntries([...byApp, ...answered]) }))}
            />
          )}
        </>
      )}
    >
      {soFar.length > 0 && (
        <ol aria-label="So far" className="rounded-xl bg-page px-3 py-2 text-small text-muted">
          {soFar.map(({ index, time, text, groupName }) => (
            <li key={index} className="flex gap-2">
              <span className="shrink-0 tabular-nums">{time}</span>
              <span className="line-clamp-2">
                {groupName && !text.includes(groupName) && `${groupName}: `}
                {text}
              </span>
            </li>
          ))}
        </ol>
      )}
      <div>
        {asks.map((ask, index) => (
          <Fragment key={ask.key}>
            {ask.group && opensGroup(index) && <GroupHeading group={ask.group} />}
            {(opensGroup(index) || ask.why !== asks[index - 1]?.why) && (
              <p className="line-clamp-4 pb-2.5 text-sm text-muted [[role=group]+&]:pt-3">
                {ask.dc !== null && !heading.includes('DC') && <b className="text-ink">DC {ask.dc}. </b>}
                {ask.why}
              </p>
            )}
            <Row
              ask={ask}
              first={index === 0}
              reply={replies[ask.key] ?? undefined}
              byPhone={byPhone[ask.key]}
              onChange={(reply) => setOwn({ ...own, [ask.key]: reply })}
            />
          </Fragment>
        ))}
      </div>
    </FormDialog>
  );
}

/** The one panel for everyone who must roll. */
export default function RollPanel({ question }: { question: Question }): ReactElement {
  // Not the revision, which moves on when another group is shown: what has been typed must stay.
  const played = useSnapshot(({ shell, playedAt }) => `${shell.id} ${playedAt}`);
  const name = [played, ...question.asks.map(({ key }) => key)].join();
  return <Panel key={name} name={name} question={question} />;
}
