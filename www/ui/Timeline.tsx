// The one timeline. It knows only a playback, the names of its phases and curves to plot.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Sizes } from "../engine/protocol.ts";
import { words } from "../i18n/index.ts";
import type { Playback } from "../state/playback.ts";
import { Button } from "./controls/buttons.tsx";
import { Form, Select } from "./controls/fields.tsx";

interface Props {
  playback: Playback;
  plots: Sizes[];
  phaseNames?: string[];
  /** How many of the first `steps` are wrong in each of some equal stretches, and which is the first. */
  faults?: { bins: number[]; steps: number; fault?: { step: number } };
}

function Plot({ playback, plots }: Props): JSX.Element {
  const outlines = useMemo(() => {
    const highest = Math.max(1, ...plots.map((sizes) => sizes.reduce((most, [, size]) => Math.max(most, size), 0)));
    const corner = (step: number, size: number): string =>
      `${playback.shareAt(step).toFixed(4)} ${(1 - size / highest).toFixed(3)}`;
    return plots.map((sizes) => `M0 1L${sizes.map(([step, size]) => corner(step, size)).join(" ")}V1`);
  }, [playback, plots]);
  return (
    <svg class="plot" viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label={words.value.timeline.plot}>
      {outlines.map((outline) => (
        <path key={outline} d={outline} />
      ))}
    </svg>
  );
}

function Faults({ playback, faults }: Props): JSX.Element | null {
  if (!faults?.fault) return null;
  const { bins, steps, fault } = faults;
  const [width, full] = [playback.shareAt(steps) / bins.length, Math.ceil(steps / bins.length)];
  // Even one wrong line in a stretch shows.
  const bar = (wrong: number, bin: number): string =>
    wrong ? `M${bin * width} 1v${-0.15 - (0.85 * wrong) / full}h${width}V1` : "";
  return (
    <svg class="plot faults" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true" data-testid="faults">
      <path d={bins.map(bar).join("")} />
      <path d={`M${playback.shareAt(fault.step + 1)} 1V0`} />
    </svg>
  );
}

/** The browser's own range input, made invisible over a track that can give each phase its share. */
function Slider({ playback }: Pick<Props, "playback">): JSX.Element {
  const [step, length] = [playback.step.value, playback.length.value];
  const isDragging = useRef(false);
  const input = useRef<HTMLInputElement>(null);
  const t = words.value.timeline;
  function onInput(event: { currentTarget: HTMLInputElement }): void {
    const value = event.currentTarget.valueAsNumber;
    playback.seek(isDragging.current ? playback.stepAt(value / length) : value);
  }
  function startDrag(): void {
    isDragging.current = true;
    playback.pause();
    const finished = new AbortController();
    const finish = (): void => {
      finished.abort();
      isDragging.current = false;
      if (input.current) input.current.valueAsNumber = playback.step.value;
    };
    for (const type of ["mouseup", "touchend", "touchcancel", "keydown"])
      addEventListener(type, finish, { signal: finished.signal });
  }
  // A screen reader would speak every change while it plays.
  const spoken = playback.direction.value === 0 ? t.position(step, length) : t.play;
  return (
    <>
      <input
        ref={input}
        type="range"
        min={0}
        max={length}
        value={step}
        aria-label={t.step}
        aria-valuetext={spoken}
        disabled={length === 0}
        onInput={onInput}
        onPointerDown={startDrag}
      />
      <div class="rail" style={{ "--share": playback.shareAt(step) }}>
        <div class="thumb" />
      </div>
    </>
  );
}

function Phases({ playback, phaseNames = [] }: Props): JSX.Element {
  const phases = playback.phases.value;
  const firstSteps = phases.map((_, phase) => phases.slice(0, phase).reduce((sum, { length }) => sum + length, 1));
  const current = firstSteps.findLastIndex((first) => first <= Math.max(1, playback.step.value));
  return (
    <div class="phases">
      {phases.map(({ share }, phase) => (
        <button
          key={phaseNames[phase]}
          type="button"
          style={{ flex: share }}
          aria-current={phase === current}
          onClick={() => playback.seek(firstSteps[phase])}
        >
          {phase + 1} · {phaseNames[phase]}
        </button>
      ))}
    </div>
  );
}

function Counter({ playback }: Pick<Props, "playback">): JSX.Element {
  const typed = useSignal<string | undefined>(undefined);
  const field = useRef<HTMLInputElement>(null);
  const { n, timeline } = words.value;
  function go(): void {
    const digits = typed.value?.replace(/[\s,]/g, "") ?? "";
    if (/^-?\d+$/.test(digits)) playback.seek(Number(digits));
    typed.value = undefined;
  }
  /** The next number replaces this one. */
  function submit(): void {
    go();
    setTimeout(() => field.current?.select());
  }

  function onFocus({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    playback.pause();
    currentTarget.select();
  }
  const total = n(playback.length.value);
  return (
    <Form class="counter" onSubmit={submit}>
      <input
        ref={field}
        inputMode="numeric"
        aria-label={timeline.goTo}
        title={timeline.goTo}
        style={{ width: `${total.length + 2}ch` }}
        value={typed.value ?? n(playback.step.value)}
        onFocus={onFocus}
        onInput={(event) => (typed.value = event.currentTarget.value)}
        onBlur={go}
      />
      <span>/ {total}</span>
    </Form>
  );
}

export function Timeline(props: Props): JSX.Element {
  const { playback } = props;
  const [t, direction] = [words.value.timeline, playback.direction.value];
  const speeds = playback.speeds.value.map((speed): [string, string] => [String(speed), t.perSecond(speed)]);
  return (
    <section class="timeline" aria-label={t.name}>
      <div class="transport">
        <Button kind="icon" icon="start" label={t.start} onClick={() => playback.seek(0)} />
        <Button kind="icon" icon="back" label={t.back} onClick={() => playback.seek(playback.step.value - 1)} />
        <Button
          kind="icon"
          icon="reverse"
          label={t.reverse}
          pressed={direction === -1}
          onClick={() => playback.toggle(-1)}
        />
        <Button
          kind="icon primary"
          icon={direction ? "pause" : "play"}
          label={direction ? t.pause : t.play}
          onClick={() => playback.toggle(direction || 1)}
        />
        <Button kind="icon" icon="forward" label={t.forward} onClick={() => playback.seek(playback.step.value + 1)} />
        <Button kind="icon" icon="end" label={t.end} onClick={() => playback.seek(playback.length.value)} />
      </div>
      <div class="scrubber">
        <div class="track">
          <Plot {...props} />
          <Faults {...props} />
          <Slider playback={playback} />
        </div>
        {props.phaseNames && <Phases {...props} />}
      </div>
      <Counter playback={playback} />
      <Select
        bare
        label={t.speed}
        value={String(playback.speed.value)}
        options={speeds}
        onChange={(speed) => (playback.speed.value = Number(speed))}
      />
    </section>
  );
}
