import { Link } from '@tanstack/react-router';
import {
  Backpack,
  CalendarDays,
  ChartSpline,
  MapIcon,
  Menu,
  Moon,
  PawPrint,
  Route,
  ScrollText,
  Store,
  Tent,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { Fragment, useEffect, type ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { useSnapshot } from '../../app/store';

const openMore = dialog(() => import('./MoreDialog'));

const GROUPS: Record<string, LucideIcon>[] = [
  { Travel: Route, Camp: Tent, Rest: Moon },
  { Map: MapIcon, Calendar: CalendarDays, Plan: ChartSpline },
  { Party: Users, Gear: Backpack, Animals: PawPrint, Town: Store },
  { Journal: ScrollText },
];

// On a phone, five and a half fit beside More: the cut one shows that the row scrolls.
const ITEM =
  'flex h-13 shrink-0 sm:h-11 sm:max-h-14 sm:grow max-sm:min-w-[14.6%] flex-col items-center justify-center gap-0.5 rounded-xl px-0.5 text-xs whitespace-nowrap text-muted hover:text-ink aria-[current=page]:bg-accent/13 aria-[current=page]:text-accent';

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
  const screen = useSnapshot((snapshot) => snapshot.screen);
  const isInMore = screen === 'rules';
  // On a phone the row scrolls, and a link elsewhere may have led to a screen that is out of sight.
  useEffect(() => {
    if (matchMedia('(width < 40rem)').matches)
      document.querySelector(`nav [data-phase=${screen}]`)?.scrollIntoView({ block: 'nearest' });
  }, [screen]);
  return (
    <nav
      aria-label="Screens"
      className="flex shrink-0 gap-0.5 overflow-auto border-t bg-rail p-1 max-sm:scroll-pr-[18%] sm:w-19 sm:flex-col sm:border-t-0 sm:border-r sm:py-2"
    >
      {GROUPS.map((group, index) => (
        <Fragment key={index}>
          {index > 0 && <hr className="mx-2 my-1 max-sm:hidden" />}
          {Object.entries(group).map(([name, icon]) => (
            <Destination key={name} name={name} icon={icon} />
          ))}
        </Fragment>
      ))}
      <div className="sticky -right-1 flex shrink-0 bg-rail max-sm:-mr-1 max-sm:w-[17%] max-sm:border-l max-sm:px-1 sm:mt-auto">
        <button
          type="button"
          aria-current={isInMore ? 'page' : undefined}
          className={`${ITEM} grow sm:min-h-13`}
          {...openMore.onTap({})}
        >
          <Menu size={21} strokeWidth={1.75} />
          More
        </button>
      </div>
    </nav>
  );
}
