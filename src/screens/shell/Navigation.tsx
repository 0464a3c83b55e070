import { Link } from '@tanstack/react-router';
import {
  Backpack,
  BookOpen,
  CalendarDays,
  ChartSpline,
  Download,
  Keyboard,
  Library,
  MapIcon,
  MonitorSmartphone,
  Moon,
  PawPrint,
  Route,
  ScrollText,
  Store,
  Tent,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { backUp } from '../../app/files';
import { useShell } from '../../app/store';
import { listShortcuts } from './shortcuts';

const openScreens = dialog(() => import('../players/ScreensDialog'));

const GROUPS: Record<string, LucideIcon>[] = [
  { Travel: Route, Camp: Tent, Rest: Moon },
  { Map: MapIcon, Calendar: CalendarDays, Plan: ChartSpline },
  { Party: Users, Gear: Backpack, Animals: PawPrint, Town: Store },
  { Journal: ScrollText, Rules: BookOpen },
];

// On a phone, six and a half fit: the cut one shows that the row scrolls.
const ITEM =
  'flex h-13 shrink-0 sm:h-11 sm:max-h-13 sm:grow sm:gap-0 max-sm:min-w-[14.9%] flex-col items-center justify-center gap-0.5 rounded-xl px-0.5 text-xs whitespace-nowrap text-muted hover:text-ink aria-[current=page]:bg-accent/13 aria-[current=page]:text-accent';

function Destination({ name, icon: Icon }: { name: string; icon: LucideIcon }): ReactElement {
  const path = name.toLowerCase();
  return (
    <Link to={`/${path}`} data-phase={path} className={ITEM}>
      <Icon size={21} strokeWidth={1.75} />
      {name}
    </Link>
  );
}

export function Navigation(): ReactElement {
  const id = useShell((shell) => shell.id);
  return (
    <nav
      aria-label="Screens"
      className="flex shrink-0 gap-0.5 overflow-auto border-t bg-rail p-1 sm:w-[76px] sm:flex-col sm:border-t-0 sm:border-r sm:py-2"
    >
      {GROUPS.map((group, index) => (
        <Fragment key={index}>
          {index > 0 && <hr className="mx-2 my-1 max-sm:hidden" />}
          {Object.entries(group).map(([name, icon]) => (
            <Destination key={name} name={name} icon={icon} />
          ))}
        </Fragment>
      ))}
      <button
        type="button"
        aria-haspopup="dialog"
        className={`${ITEM} sm:mt-auto`}
        onClick={() => openScreens({})}
      >
        <MonitorSmartphone size={21} strokeWidth={1.75} />
        Table
      </button>
      <button type="button" className={ITEM} onClick={() => void backUp(id)}>
        <Download size={21} strokeWidth={1.75} />
        Back up
      </button>
      <Destination name="Campaigns" icon={Library} />
      <button type="button" className={ITEM} aria-haspopup="dialog" onClick={listShortcuts}>
        <Keyboard size={21} strokeWidth={1.75} />
        Shortcuts
      </button>
    </nav>
  );
}
