import {
  Backpack,
  BedDouble,
  Compass,
  Pencil,
  Sparkles,
  Split,
  UserPlus,
  Users,
  WandSparkles,
  X,
} from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import { useView } from '../../app/store';
import type { BoonView, PartyView } from '../../views/party';
import { Button } from '../../ui/Button';
import { Card, Empty } from '../../ui/Card';
import { hireGuide, outfitParty, splitParty } from '../shared/openers';
import { Vitals } from '../shared/Vitals';
import { Explained, Tags } from '../shared/Why';
import { Page } from '../shell/Page';
import { TransferButtons } from '../transfer/TransferButtons';
import { Counters } from '../shared/Counters';
import { FirstSteps } from './FirstSteps';
import { Hire } from './Hire';
import { usePartyWord } from '../shared/use-party-word';

const addMember = dialog(() => import('./AddMemberDialog'));
const editSheet = dialog(() => import('./SheetDialog'));
const giveBoon = dialog(() => import('./BoonDialog'));

function Boons({ boons }: { boons: BoonView[] }): ReactElement {
  return (
    <ul aria-label="Boons" className="mt-2 empty:hidden">
      {boons.map(({ id, name, text }) => (
        <li key={id} className="flex items-center gap-2">
          <Sparkles size={16} className="shrink-0 text-violet" />
          <p className="min-w-0 flex-1 text-sm leading-tight">
            <span className="block truncate">{name}</span>
            {text !== name && <span className="text-small text-muted">{text}</span>}
          </p>
          <Button
            label={`End ${name}`}
            text=""
            icon={X}
            look="quiet"
            className="-mr-2.5"
            onClick={() => void run({ type: 'endBoon', boon: id })}
          />
        </li>
      ))}
    </ul>
  );
}

function Spells({ member: { id, spells } }: { member: PartyView['members'][number] }): ReactElement {
  return (
    <ul aria-label="Spells" className="mt-2 empty:hidden">
      {spells.map(({ spell, text }) => (
        <li key={spell.name} className="flex items-center gap-2">
          <WandSparkles size={16} className="shrink-0 text-accent" />
          <button
            type="button"
            className="min-h-11 min-w-0 flex-1 text-left text-sm leading-tight"
            {...giveBoon.onTap({ holder: id, spell })}
          >
            <span className="block truncate">{spell.name}</span>
            <span className="text-small text-muted">{text}</span>
          </button>
          <Button
            label={`Remove ${spell.name}`}
            text=""
            icon={X}
            look="quiet"
            className="-mr-2.5"
            onClick={() => void run({ type: 'removeSpell', member: id, name: spell.name })}
          />
        </li>
      ))}
    </ul>
  );
}

const MemberCard = memo(function MemberCard({
  member,
}: {
  member: PartyView['members'][number];
}): ReactElement {
  const { id, name, summary, figures, badges, boons, away, dead, hire, staysIn, exhaustionText } = member;
  const absence = dead ? (away ? 'Take up' : 'Put down') : away ? 'Back' : 'Absent';
  return (
    <Card title={name} className="flex flex-col pb-1">
      <p className="text-small text-muted">{summary}</p>
      <Vitals member={member} className="w-full" />
      {exhaustionText && <p className="-mt-1 mb-2 text-small text-warn">{exhaustionText}</p>}
      <div className="grid grid-cols-4 gap-1.5">
        {figures.map(({ label, value, why }) => (
          <Explained
            key={label}
            why={why}
            className="rounded-xl bg-page py-1.5 text-center! leading-tight whitespace-nowrap"
          >
            <span className="block text-sm font-semibold tabular-nums">{value}</span>
            <span className="text-xs text-muted">{label}</span>
          </Explained>
        ))}
      </div>
      <div className="flex flex-wrap gap-x-3 empty:hidden">
        <Counters member={member} />
      </div>
      <Tags badges={badges} className="mt-2.5" />
      <Spells member={member} />
      <Boons boons={boons} />
      {hire && <Hire hire={hire} title="Hireling" />}
      <div className="-mx-2 mt-auto flex flex-wrap justify-between pt-1 text-sm">
        <Button label={`Edit ${name}`} text="Edit" icon={Pencil} look="quiet" {...editSheet.onTap({ id })} />
        <Button
          label={`Give ${name} a spell or feature`}
          text="Spells"
          icon={Sparkles}
          look="quiet"
          {...giveBoon.onTap({ holder: id })}
        />
        <Button
          label={`${absence}: ${name}`}
          text={absence}
          look="quiet"
          onClick={() => void run({ type: 'setAway', member: id, away: !away })}
        />
        {staysIn && (
          <Button
            label={`Leave behind in ${staysIn}: ${name}`}
            text={`Leave behind in ${staysIn}`}
            icon={BedDouble}
            look="quiet"
            className="basis-full justify-start!"
            onClick={() => void run({ type: 'stayBehind', member: id })}
          />
        )}
      </div>
    </Card>
  );
});

export default function PartyScreen(): ReactElement {
  const party = usePartyWord();
  const { members, boons, firstSteps, canSplit } = useView('party');
  const actions = (
    <>
      <Button label="Add a member" icon={UserPlus} look="primary" {...addMember.onTap({})} />
      <Button
        label="Outfit for winter"
        icon={Backpack}
        disabled={!members.length}
        {...outfitParty.onTap({})}
      />
      <Button
        label="Spells and features"
        icon={Sparkles}
        disabled={!members.length}
        {...giveBoon.onTap({ holder: null })}
      />
      <TransferButtons />
    </>
  );
  return (
    <Page name="Party" actions={actions}>
      {!members.length && (
        <Empty icon={Users} title="Who is going?">
          <p>
            Add each character; only a name is needed. Then outfit them for winter, and choose a destination
            on Travel.
          </p>
        </Empty>
      )}
      {firstSteps && <FirstSteps steps={firstSteps} />}
      {members.length > 0 && (
        <div className="-my-2 flex justify-end gap-2 text-sm">
          {canSplit && (
            <Button label={`Split the ${party}`} icon={Split} look="quiet" {...splitParty.onTap({})} />
          )}
          <Button label="Hire a guide" icon={Compass} look="quiet" {...hireGuide.onTap({})} />
        </div>
      )}
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(19rem,100%),1fr))] gap-3">
        {members.map((member) => (
          <MemberCard key={member.id} member={member} />
        ))}
        {boons.length > 0 && (
          <Card title="The whole party’s boons">
            <Boons boons={boons} />
          </Card>
        )}
      </div>
    </Page>
  );
}
