import { memo, type CSSProperties, type ReactElement } from 'react';
import { scatter } from '../../../ui/scatter';

const [WIDTH, HEIGHT] = [720, 200];

/** Upright rays along a winding hem. Where it turns they crowd, and make the bright folds. */
function paint(canvas: HTMLCanvasElement | null, salt: number): void {
  const pen = canvas?.getContext('2d');
  if (!pen) return;
  const ray = pen.createLinearGradient(0, 0, 0, -1);
  ray.addColorStop(0, '#7dffc400');
  ray.addColorStop(0.09, '#5cf5b0');
  ray.addColorStop(0.35, '#1fd6a099');
  ray.addColorStop(0.65, '#8a4fe070');
  ray.addColorStop(1, '#b04fd000');
  pen.reset();
  pen.globalCompositeOperation = 'lighter';
  pen.fillStyle = ray;
  for (let i = 0; i < 900; i++) {
    const along = i / 900;
    const x = WIDTH * (along + 0.022 * Math.sin(along * 19 + salt) + 0.004 * Math.sin(along * 47));
    const hem = HEIGHT * (0.62 + 0.15 * Math.sin(along * 5 + salt * 2) + 0.055 * Math.cos(along * 19 + salt));
    const height = HEIGHT * (0.42 + 0.12 * Math.sin(along * 13 + salt) + 0.16 * scatter(i >> 2, salt));
    pen.globalAlpha = Math.sin(Math.PI * along) * (0.085 + 0.05 * scatter(i >> 3, salt + 1));
    pen.setTransform(1, 0, -8, height, x, hem);
    pen.fillRect(0, -1, 3.5, 1);
  }
}

const CURTAINS = [
  { salt: 1, seconds: 17, across: '4%', left: '22%', top: '0' },
  { salt: 4.4, seconds: 26, across: '-5%', left: '-6%', top: '14%' },
];

export const Aurora = memo(function Aurora(): ReactElement[] {
  return CURTAINS.map(({ salt, seconds, across, left, top }, index) => (
    <canvas
      key={salt}
      ref={(canvas) => paint(canvas, salt)}
      width={WIDTH}
      height={HEIGHT}
      style={{ '--seconds': `${seconds}s`, '--across': across, left, top } as CSSProperties}
      className={`curtain absolute h-3/4 w-[90%] max-w-none ${index ? 'opacity-50' : ''}`}
    />
  ));
});
