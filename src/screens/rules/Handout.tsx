import { recall, remember } from '../../app/remembered';
import { useState, type ReactElement } from 'react';
import { useShell, useView } from '../../app/store';
import type { RulesView } from '../../views/rules';
import { Card } from '../../ui/Card';
import { Printout } from '../../ui/Printout';
import { DAGGER, RuleBody } from '../shared/RuleBody';
import { CheckField } from '../../ui/fields';

const CHAPTER = 'mt-4 break-after-avoid border-b border-current text-[1.2em] font-semibold first:mt-0';

function Sheet({ chapters }: Pick<RulesView, 'chapters'>): ReactElement {
  const { campaign, lists, rulings } = useView('rules');
  return (
    <div className="mx-auto max-w-2xl text-sm print:max-w-none print:text-[9pt]">
      <h2 className="line-clamp-2 text-[1.6em] font-semibold">{campaign}: the rules of the trail</h2>
      <p className="mb-3">{DAGGER}</p>
      <div className="gap-6 print:columns-2">
        {lists.restrictions.length > 0 && <h3 className={CHAPTER}>Banned or changed</h3>}
        {lists.restrictions.map(({ name, ruling, note }) => (
          <p key={name} className="mt-1.5 whitespace-pre-line">
            <b className="font-semibold">{name}</b>: {rulings[ruling].toLowerCase()}. {note}
          </p>
        ))}
        {chapters.flatMap(({ name, rules }) => [
          <h3 key={name} className={CHAPTER}>
            {name}
          </h3>,
          ...rules.map((rule) => (
            <div key={rule.id} className="mt-2 space-y-1">
              <h4 className="break-after-avoid font-semibold">
                {rule.title}{' '}
                <span className="text-[0.9em] font-normal text-muted print:text-inherit">
                  · {rule.origin}
                </span>
              </h4>
              <RuleBody rule={rule} />
            </div>
          )),
        ])}
      </div>
    </div>
  );
}

/** The chapters that are unticked, which this browser keeps for each campaign. */
function useLeftOut(): [string[], (chapters: string[]) => void] {
  const key = `handout ${useShell((shell) => shell.id)}`;
  const [leftOut, setLeftOut] = useState(() => recall(key)?.split('\n') ?? []);
  function keep(chapters: string[]): void {
    remember(key, chapters.join('\n') || null);
    setLeftOut(chapters);
  }
  return [leftOut, keep];
}

export function Handout(): ReactElement {
  const view = useView('rules');
  const chapters = view.handout ?? view.chapters;
  const [leftOut, setLeftOut] = useLeftOut();
  const inForce = chapters
    .map(({ name, rules }) => ({ name, rules: rules.filter((rule) => rule.inForce) }))
    .filter(({ rules }) => rules.length);
  const sheet = <Sheet chapters={inForce.filter(({ name }) => !leftOut.includes(name))} />;
  return (
    <>
      <Card title="For the players" aside="Only the rules in force. Untick what they need not know.">
        <div className="mt-1 grid grid-cols-2 gap-x-3 text-sm @2xl:grid-cols-4 @4xl:grid-cols-5">
          {inForce.map(({ name }) => (
            <CheckField
              key={name}
              label={name}
              value={!leftOut.includes(name)}
              onChange={(on) =>
                setLeftOut(on ? leftOut.filter((other) => other !== name) : [...leftOut, name])
              }
            />
          ))}
        </div>
      </Card>
      <section aria-label="The handout" className="rounded-2xl bg-card p-4 sm:p-6">
        {sheet}
      </section>
      <Printout numbered>{sheet}</Printout>
    </>
  );
}
