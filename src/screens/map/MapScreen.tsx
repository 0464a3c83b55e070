import { MapPinPlus, PencilRuler, Ruler, Signpost } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { run } from '../../app/engine';
import { useView } from '../../app/store';
import { useQuery } from '../../app/use-query';
import type { Heading } from '../../rules/travel/heading';
import { Button } from '../../ui/Button';
import type { TargetView } from '../../views/map/way';
import { chooseRoute } from '../shared/openers';
import { useLeadOn } from '../shared/use-lead-on';
import { Alerts } from '../shell/Alerts';
import { Frame } from '../shell/Page';
import { BusinessCard, DrawCard, PlacesCard } from './BrowseCards';
import type { Controls } from './canvas/use-camera';
import { MapPane } from './MapPane';
import { editPlace } from './openers';
import { pick } from './pick';
import { PictureCard } from './picture/PictureCard';
import { PlaceCard, SpotCard, WayCard } from './TargetCards';
import { putDown, takeUp, useTool, type Tool } from './tool';
import { ToolActions, ToolCard } from './ToolCard';
import { apart } from '../../geometry/points';

const MINOR = 'max-lg:[&>svg]:hidden max-sm:px-1.5 max-sm:text-sm';

function Actions({ heading, target }: { heading: Heading | null; target: TargetView | null }): ReactElement {
  const leadOn = useLeadOn();
  const way = typeof target?.way === 'object' ? target.way : null;
  async function setOut(): Promise<void> {
    if (heading) await leadOn('/travel', run({ type: 'setDestination', ...heading }, 'travel'));
  }
  return (
    <>
      <Button
        label="Set out"
        hint={way ? `${way.length}. ${way.arrival.text}` : 'Tap where to'}
        icon={Signpost}
        look="primary"
        disabled={!way}
        className="max-w-full max-sm:basis-full! sm:max-w-80 sm:min-w-42"
        onClick={() => void setOut()}
      />
      <Button
        label="Somewhere else…"
        icon={PencilRuler}
        className={MINOR}
        {...chooseRoute.onTap({ canTurnBack: false, typed: true })}
      />
      <Button
        label="Measure"
        icon={Ruler}
        className={`${MINOR} sm:ml-auto`}
        onClick={() => takeUp({ kind: 'measure', points: [] })}
      />
      <Button label="Add a place" icon={MapPinPlus} className={MINOR} {...editPlace.onTap({ place: null })} />
    </>
  );
}

function takesPlace(tool: Tool): boolean {
  return 'place' in tool ? tool.place === null : ['browse', 'route', 'measure'].includes(tool.kind);
}

/** The tool in hand, unless its place or its picture has since left the map. */
function useLiveTool(): Tool {
  const { places, picture } = useView('map');
  const { tool } = useTool();
  const place = tool.kind === 'way' ? tool.heading.place : 'place' in tool ? tool.place : null;
  const isGone =
    (typeof place === 'string' && !places.some(({ id }) => id === place)) ||
    (!picture && (tool.kind === 'scale' || tool.kind === 'pin'));
  useEffect(() => {
    if (isGone) putDown();
  }, [isGone]);
  // A spot that has just been named is that place from now on.
  useEffect(() => {
    if (tool.kind !== 'way' || typeof tool.heading.place === 'string') return;
    const spot = tool.heading.place;
    const named = places.find(({ position, unnamed }) => !unnamed && apart(position, spot) === 0);
    if (named) takeUp({ ...tool, heading: { ...tool.heading, place: named.id } });
  }, [tool, places]);
  useEffect(() => putDown, []);
  return isGone ? { kind: 'browse' } : tool;
}

export default function MapScreen(): ReactElement {
  const { places, chart } = useView('map');
  const tool = useLiveTool();
  const controls = useRef<Controls>(null);
  const panel = useRef<HTMLDivElement>(null);
  const heading = tool.kind === 'way' ? tool.heading : null;
  const answer = useQuery('targetView', heading);
  const target = (heading && answer) ?? null;
  const place = places.find(({ id }) => id === heading?.place);
  const drawing = tool.kind === 'way' || tool.kind === 'browse' ? null : tool;

  const step = `${tool.kind} ${takesPlace(tool)}`;
  // The button that took up a tool or put it down has gone, and the focus must not go with it.
  const shownStep = useRef(step);
  useEffect(() => {
    if (shownStep.current === step) return;
    shownStep.current = step;
    panel.current?.scrollTo(0, 0);
    if (document.activeElement === document.body) panel.current?.focus();
  }, [step]);

  function choose(id: string): void {
    const mark = chart.marks.find((one) => one.id === id);
    if (!mark) return;
    pick(mark.position, mark);
    controls.current?.reveal(mark.position);
  }

  return (
    <Frame
      name="Map"
      actions={drawing ? <ToolActions tool={drawing} /> : <Actions heading={heading} target={target} />}
    >
      <div
        className="flex min-h-0 flex-1 flex-col md:flex-row short:flex-row"
        onKeyDown={({ key }) => key === 'Escape' && putDown()}
      >
        <MapPane tool={tool} way={typeof target?.way === 'object' ? target.way : null} controls={controls} />
        <div
          ref={panel}
          role="group"
          aria-label="Beside the map"
          tabIndex={-1}
          className="relative h-2/5 shrink-0 overflow-y-auto border-t md:h-auto md:w-78 md:border-t-0 md:border-l short:h-auto short:w-72"
        >
          <Alerts dashboard={false} />
          <div className="@container grid grid-cols-1 gap-2 p-2">
            {drawing && <ToolCard tool={drawing} />}
            {tool.kind === 'way' && target && <WayCard tool={tool} target={target} />}
            {target && typeof heading?.place === 'object' && (
              <SpotCard spot={heading.place} target={target} />
            )}
            {target && place && <PlaceCard place={place} />}
            {tool.kind === 'browse' && <BusinessCard onChoose={choose} />}
            {takesPlace(tool) && <PlacesCard onChoose={choose} />}
            {tool.kind === 'browse' && <DrawCard />}
            {tool.kind === 'browse' && <PictureCard />}
          </div>
        </div>
      </div>
    </Frame>
  );
}
