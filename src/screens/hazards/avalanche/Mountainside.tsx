import type { ReactElement } from 'react';
import type { SlideView } from '../../../views/hazards/slide';
import { scatter } from '../../../ui/scatter';
import type { Frame, Point } from './frame';
import { scaleOf } from '../../../text/units';
import { useUnits } from '../../../app/store';

const RULERS = [5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 25_000];
const LABEL = 'fill-muted text-[11px]';
const LABEL_GAP = 18;

function Ground({ width, height }: Frame): ReactElement {
  return (
    <>
      {Array.from({ length: 9 }, (_, i) => (
        <path
          key={i}
          d={`M0 ${(height * i) / 8}q${width / 4} ${scatter(i, 1) * 50 - 25} ${width / 2} 0t${width / 2} 0`}
          className="fill-none stroke-line/70"
        />
      ))}
      {Array.from({ length: 30 }, (_, i) => (
        <path
          key={i}
          d={`M${scatter(i, 2) * width} ${Math.sqrt(scatter(i, 3)) * height}l5 9h-3l4 7h-12l4-7h-3z`}
          className="fill-good/15"
        />
      ))}
    </>
  );
}

/** The body of the slide, drawn upwards from the left end of its front. */
function Snow({ width, length, moving }: { width: number; length: number; moving: boolean }): ReactElement {
  const count = Math.max(3, Math.round(width / 26));
  const billow = width / count;
  const depth = Math.min(billow / 2, length / 3);
  const front = `a${billow / 2} ${depth} 0 0 0 ${billow} 0`.repeat(count);
  const crack = Array.from(
    { length: count },
    (_, i) => `L${width - (i + 0.5) * billow} ${scatter(i, 4) * depth - length}`,
  );
  return (
    <>
      <linearGradient id="snow" x2="0" y2="1">
        <stop stopColor="light-dark(#b9d3ea, #dbeafe)" stopOpacity={moving ? 0.15 : 0.6} />
        <stop offset="1" stopColor="light-dark(#ffffff, #f4f8ff)" />
      </linearGradient>
      <path
        d={`M0 ${-length}V${-depth}${front}V${-length}${crack.join('')}z`}
        fill="url(#snow)"
        className="stroke-ice/70"
        strokeLinejoin="round"
      />
      {moving &&
        Array.from({ length: count * 2 }, (_, i) => (
          <path
            key={i}
            d={`M${((i + 0.5) * billow) / 2} ${-depth - (0.1 + scatter(i, 5) * 0.5) * length}v${-length / 4}`}
            className="stroke-ice/40"
            strokeLinecap="round"
          />
        ))}
    </>
  );
}

/** `shift` is how far the slide is being dragged. */
export function Mountainside({
  slide,
  frame,
  shift,
}: {
  slide: SlideView;
  frame: Frame;
  shift: Point | null;
}): ReactElement {
  const { at, scale, width, height } = frame;
  const left = slide.centre - slide.widthFeet / 2;
  const across = slide.widthFeet * scale;
  const y = (below: number): number => at(0, below).y;
  const top = y(-slide.upslopeFeet - slide.lengthFeet);
  const end = y(slide.marks.at(-1)?.front ?? slide.front);
  const spacing = y(slide.marks[0]?.front ?? 0) - y(slide.front);
  const unit = scaleOf('feet', useUnits());
  const pixelsEach = scale / unit.per;
  const ruler = RULERS.find((length) => length * pixelsEach >= 45) ?? 50_000;
  return (
    <>
      <Ground {...frame} />
      <g transform={`translate(${at(left, 0).x + (shift?.x ?? 0)} ${shift?.y ?? 0})`}>
        <rect y={top} width={across} height={y(slide.front) - top} className="fill-ice/10" />
        <rect
          y={y(slide.front)}
          width={across}
          height={end - y(slide.front)}
          className="fill-bad/12 stroke-bad/60"
          strokeDasharray="6 4"
        />
        {slide.marks.map(({ front, label }, index) => (
          <g key={label} transform={`translate(0 ${y(front)})`}>
            <path d={`M0 0h${across}`} className={index ? 'stroke-bad/30' : 'stroke-bad stroke-2'} />
            {(!index || spacing > LABEL_GAP) && (
              <text x={4} y={-5} className={LABEL}>
                {label}
              </text>
            )}
          </g>
        ))}
        <g
          className="duration-500 ease-in transition-transform"
          style={{ transform: `translateY(${y(slide.front)}px)` }}
        >
          <Snow width={across} length={slide.lengthFeet * scale} moving={slide.round > 0} />
        </g>
      </g>
      <path d={`M0 ${y(0)}H${width}`} className="stroke-muted" strokeDasharray="2 5" strokeLinecap="round" />
      <text x={width - 6} y={y(0) - 6} textAnchor="end" className={LABEL}>
        Ahead ›
      </text>
      <path d={`M10 ${height - 14}v5h${ruler * pixelsEach}v-5`} className="fill-none stroke-muted" />
      <text x={16 + ruler * pixelsEach} y={height - 8} className={LABEL}>
        {ruler.toLocaleString('en')} {unit.symbol}
      </text>
    </>
  );
}
