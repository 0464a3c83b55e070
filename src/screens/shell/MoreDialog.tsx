import { Link } from '@tanstack/react-router';
import { BookOpen, Download, Keyboard, Library, MonitorSmartphone, type LucideIcon } from 'lucide-react';
import { useContext, type ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { backUp, backupAge } from '../../app/files';
import { useShell } from '../../app/store';
import { Dialog, DialogBody } from '../../ui/Dialog';
import { listShortcuts } from './shortcuts';
import { CloseContext } from '../../ui/close-context';

const openScreens = dialog(() => import('../players/ScreensDialog'));

interface ItemProps {
  name: string;
  about: string;
  icon: LucideIcon;
  /** A screen's address, or something to do. */
  leadsTo: string | (() => unknown);
}

function Item({ name, about, icon: Icon, leadsTo }: ItemProps): ReactElement {
  const close = useContext(CloseContext);
  const row = {
    'aria-label': name,
    'aria-description': about,
    className: 'flex min-h-14 items-center gap-3.5 rounded-xl px-2 py-1 text-left hover:bg-raised',
    children: (
      <>
        <Icon size={22} strokeWidth={1.75} className="shrink-0 text-accent" />
        <span>
          <span className="block font-semibold">{name}</span>
          <span className="block text-small text-muted">{about}</span>
        </span>
      </>
    ),
  };
  if (typeof leadsTo === 'string') return <Link to={leadsTo} onClick={close} {...row} />;
  const act = (): void => {
    close();
    leadsTo();
  };
  return <button type="button" onClick={act} {...row} />;
}

/** What a DM needs once an evening, and so has no place on the rail. */
export default function MoreDialog(): ReactElement {
  const id = useShell((shell) => shell.id);
  const backedUpAt = useShell((shell) => shell.backedUpAt);
  return (
    <Dialog title="More" width="narrow">
      <DialogBody>
        <div className="-mx-2 flex flex-col">
          <Item
            name="Rules"
            about="House rules, the reference and a handout"
            icon={BookOpen}
            leadsTo="/rules"
          />
          <Item
            name="Players’ screens"
            about="A TV, the players’ phones and your remote"
            icon={MonitorSmartphone}
            leadsTo={() => openScreens({})}
          />
          <Item name="Back up" about={backupAge(backedUpAt)} icon={Download} leadsTo={() => backUp(id)} />
          <Item name="Shortcuts" about="Keys for a keyboard" icon={Keyboard} leadsTo={listShortcuts} />
          <Item name="Campaigns" about="Open, start or restore another" icon={Library} leadsTo="/campaigns" />
        </div>
      </DialogBody>
    </Dialog>
  );
}
