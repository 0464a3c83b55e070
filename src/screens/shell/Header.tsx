import { Link } from '@tanstack/react-router';
import { Check, Dices, Ellipsis, MoonStar, Redo2, Sunrise, TriangleAlert, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { dialog } from '../../app/dialogs';
import { run } from '../../app/engine';
import { useApp, useShell } from '../../app/store';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/Select';
import { WEATHER_ICONS } from '../shared/weather-icons';
import { explain } from '../shared/Why';
import { DICE_MODES } from './dice-modes';
import { undoOrRedo } from './results';

const setClock = dialog(() => import('./ClockDialog'));
const setWeather = dialog(() => import('./WeatherDialog'));

const READING = 'flex min-h-11 min-w-0 items-center gap-2 text-left';

function Lines({ top, bottom }: { top: string; bottom: string }): ReactElement {
  return (
    <span className="min-w-0 leading-tight">
      <span className="block truncate text-small font-semibold sm:text-sm">{top}</span>
      <span className="block truncate text-xs text-muted sm:text-small">{bottom}</span>
    </span>
  );
}

function Readings(): ReactElement {
  const { time, date, whereabouts, light, weather } = useShell((shell) => shell);
  const LightIcon = light.dim ? Sunrise : MoonStar;
  const WeatherIcon = WEATHER_ICONS[weather.kind];
  return (
    <div className="flex min-w-0 flex-1 basis-full items-center justify-between gap-x-3 sm:justify-start max-[22rem]:flex-wrap sm:gap-x-6 lg:basis-0 lg:max-[71rem]:gap-x-4 short:basis-0 short:gap-x-3">
      <div className="flex min-w-0 items-center gap-2 sm:gap-3">
        <button
          type="button"
          aria-label="Set the time"
          aria-description={`${time}, ${date}`}
          className="min-h-11 shrink-0 text-2xl font-bold tabular-nums sm:text-[1.75rem]"
          {...setClock.onTap({})}
        >
          <time role="timer" aria-label={`${time}, ${date}`}>
            {time}
          </time>
        </button>
        <Link to="/calendar" className={READING}>
          <Lines top={date} bottom={whereabouts} />
        </Link>
      </div>
      <button
        type="button"
        className={`${READING} shrink-0`}
        aria-label={`${light.name}. ${light.next}`}
        {...explain.onTap(light.why)}
      >
        <LightIcon size={22} strokeWidth={1.75} className="shrink-0" />
        <span className="max-sm:hidden short:hidden">
          <Lines top={light.name} bottom={light.next} />
        </span>
      </button>
      <button
        type="button"
        aria-label="Set the weather"
        aria-description={`${weather.name}. ${weather.feelsLike}`}
        className={`${READING} shrink-0`}
        {...setWeather.onTap({})}
      >
        <WeatherIcon size={22} strokeWidth={1.75} className="shrink-0 max-sm:hidden short:hidden" />
        <Lines top={weather.name} bottom={weather.feelsLike} />
      </button>
    </div>
  );
}

const SAVE_STATES = {
  saved: { text: 'Saved', icon: Check, colour: 'text-good' },
  saving: { text: 'Saving', icon: Ellipsis, colour: 'text-muted' },
  failed: { text: 'Not saved', icon: TriangleAlert, colour: 'text-bad' },
};

function SaveState(): ReactElement {
  const { text, icon: Icon, colour } = SAVE_STATES[useApp(({ snapshot }) => snapshot?.save ?? 'saved')];
  return (
    <span className="mr-auto flex min-w-16 shrink-0 items-center gap-1 text-small text-muted">
      <Icon size={15} className={colour} />
      {text}
    </span>
  );
}

function Controls(): ReactElement {
  const diceMode = useShell((shell) => shell.diceMode);
  const undo = useShell((shell) => shell.undo);
  const redo = useShell((shell) => shell.redo);
  return (
    <div className="flex min-w-0 flex-1 items-center gap-1.5 sm:gap-2 lg:flex-none short:flex-none">
      <SaveState />
      <span className="relative min-w-0">
        <Select
          aria-label="Dice mode"
          look="min-h-11 rounded-xl bg-raised pl-3 font-semibold max-w-full max-sm:text-sm min-[71rem]:pl-10"
          value={diceMode}
          choices={DICE_MODES}
          onChange={(mode) => void run({ type: 'setDiceMode', mode })}
        />
        <Dices size={18} className="pointer-events-none absolute top-3.5 left-3.5 max-[71rem]:hidden" />
      </span>
      <Button
        label="Undo"
        hint={undo}
        title={undo ? `Undo: ${undo}` : undefined}
        icon={Undo2}
        disabled={!undo}
        className="w-36 shrink-100 lg:max-[71rem]:w-28 short:w-26 justify-start max-[22rem]:[&>span]:hidden max-sm:gap-1.5 max-sm:px-2.5"
        data-repeats
        onClick={() => void undoOrRedo('undo')}
      />
      <Button
        label="Redo"
        text=""
        hint={redo}
        title={redo ? `Redo: ${redo}` : undefined}
        icon={Redo2}
        disabled={!redo}
        data-repeats
        onClick={() => void undoOrRedo('redo')}
      />
    </div>
  );
}

export function Header(): ReactElement {
  return (
    <header className="flex shrink-0 flex-wrap items-center gap-x-4 border-b px-3 pt-0.5 pb-2 sm:px-4 lg:py-2 short:flex-nowrap short:py-1">
      <Readings />
      <Controls />
    </header>
  );
}
