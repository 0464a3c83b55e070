import { Move } from 'lucide-react';
import { useCallback, useState, type ReactElement } from 'react';
import { dialog } from '../../../app/dialogs';
import { run } from '../../../app/engine';
import type { SlideView } from '../../../views/hazards/slide';
import type { Tone } from '../../../ui/tones';
import { Draggable } from './Draggable';
import { frameOf, pinsOf, type Point } from './frame';
import { Mountainside } from './Mountainside';

const changeSlide = dialog(() => import('./SlideDialog'));
const placeRunner = dialog(() => import('./PlaceDialog'));

const SQUARE_FEET = 5;
const SLIDE = 'slide';

const INKS: Record<Tone, string> = {
  good: 'text-good',
  warn: 'text-warn',
  bad: 'text-bad',
  plain: 'text-muted',
};

function Drawing({
  slide,
  width,
  height,
}: {
  slide: SlideView;
  width: number;
  height: number;
}): ReactElement {
  const [drag, setDrag] = useState<{ id: string; by: Point | null }>({ id: SLIDE, by: null });
  const runners = slide.order.flatMap(({ runner }) => runner ?? []);
  const frame = frameOf(slide, runners, width, height);
  const pins = pinsOf(runners, frame);
  const feet = (pixels: number): number => Math.round(pixels / frame.scale / SQUARE_FEET) * SQUARE_FEET;
  const shiftOf = (id: string): Point | null => (drag.id === id ? drag.by : null);
  return (
    <>
      <svg aria-hidden className="absolute inset-0 size-full">
        <Mountainside slide={slide} frame={frame} shift={shiftOf(SLIDE)} />
        {pins.map(({ runner: { member, standing }, place, token }) => {
          const { x, y } = shiftOf(member.id) ?? { x: 0, y: 0 };
          return (
            <g key={member.id} transform={`translate(${x} ${y})`} className={INKS[standing.tone]}>
              <path d={`M${place.x} ${place.y}L${token.x} ${token.y}`} className="stroke-current" />
              <circle cx={place.x} cy={place.y} r={4.5} className="fill-current stroke-page" />
            </g>
          );
        })}
      </svg>
      <Draggable
        label="Move the slide"
        at={frame.at(slide.centre, slide.front - slide.lengthFeet * 0.7)}
        className="bg-card/80 text-accent"
        onDrag={(by) => setDrag({ id: SLIDE, by })}
        onDrop={({ x, y }) =>
          run({
            type: 'changeSlide',
            centre: slide.centre + feet(x),
            upslopeFeet: Math.max(0, slide.upslopeFeet - feet(y)),
          })
        }
        onTap={() => changeSlide(slide)}
      >
        <Move size={20} />
      </Draggable>
      {pins.map(({ runner, token }) => {
        const { member, along, below, standing } = runner;
        const acting = slide.turn?.id === member.id;
        return (
          <Draggable
            key={member.id}
            label={`Move ${member.name}`}
            at={token}
            className={`border-2 border-current bg-card text-small font-semibold ${INKS[standing.tone]} ${acting ? 'ring-4 ring-accent' : ''}`}
            onDrag={(by) => setDrag({ id: member.id, by })}
            onDrop={({ x, y }) =>
              run({ type: 'placeOnSlope', member: member.id, along: along + feet(x), below: below + feet(y) })
            }
            onTap={() => placeRunner(runner)}
          >
            <span className="overflow-hidden whitespace-nowrap">{[...member.name].slice(0, 3).join('')}</span>
          </Draggable>
        );
      })}
    </>
  );
}

/** The slope from above, with uphill at the top. */
export function SlopeMap({ slide }: { slide: SlideView }): ReactElement {
  const [size, setSize] = useState<{ width: number; height: number } | null>(null);
  const measure = useCallback((element: HTMLDivElement) => {
    const observer = new ResizeObserver(() =>
      setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div
      ref={measure}
      className="relative mt-2 min-h-[max(22rem,50dvh)] flex-1 overflow-hidden rounded-xl bg-page"
    >
      {size && size.width > 0 && <Drawing slide={slide} {...size} />}
    </div>
  );
}
