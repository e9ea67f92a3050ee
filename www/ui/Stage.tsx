// The canvas, with a view's tools above it and its legend below.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../i18n/index.ts";
import { embedded } from "../state/settings.ts";
import { fit, paintOn, surface, view, world, zoomBy } from "../state/stage.ts";
import { explaining, showTree } from "../state/view.ts";
import type { Commentary } from "./commentary.ts";
import { Button, Toggle } from "./controls/buttons.tsx";
import { failureText, JobProgress } from "./controls/status.tsx";
import { listen, type Tool } from "./gestures.ts";
import { listenForKeys } from "./keys.ts";
import { PaneCaptions } from "./PaneCaptions.tsx";

/** Follows the canvas's size in CSS pixels, and the screen's density. */
function measure(canvas: HTMLCanvasElement): () => void {
  const update = (): void => {
    const { width, height } = canvas.getBoundingClientRect();
    surface.value = width >= 2 && height >= 2 ? { size: [width, height], density: devicePixelRatio } : undefined;
  };
  const observer = new ResizeObserver(update);
  observer.observe(canvas);
  // Moving to a denser screen changes no CSS size.
  const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  density.onchange = update;
  return () => {
    observer.disconnect();
    density.onchange = null;
  };
}

function Idle(): JSX.Element | null {
  const [t, { failure }] = [words.value, view.value];
  if (world.value || !failure.value) return null;
  if (failure.value.kind === "input" || failure.value.kind === "missing-file")
    return <p class="idle">{embedded.value ? failureText(failure.value) : t.jobs.empty}</p>;
  return (
    <div class="idle">
      <p>{t.jobs.stopped}</p>
      <Button label={t.common.retry} onClick={() => view.value.change({}, "play")} />
    </div>
  );
}

interface Commented {
  commentary: Commentary;
}

function Headline({ commentary }: Commented): JSX.Element {
  // With nothing to say the line keeps its height, so that the picture holds still while a text is typed.
  const [statement, advice] = commentary.headline() ?? ["\u00a0"];
  return (
    <p class="headline" data-testid="headline">
      <b>{statement}</b> {advice && <span>{advice}</span>}
    </p>
  );
}

function OneLine({ commentary }: Commented): JSX.Element | null {
  return commentary.sentence && !explaining.value ? (
    <p class="one-line" data-testid="one-line">
      {commentary.sentence()}
    </p>
  ) : null;
}

function Keys({ commentary }: Commented): JSX.Element {
  const keys = commentary.keys().filter((key) => !!key);
  return (
    <>
      {keys.map(({ mark, style, label, value }) => (
        <span key={label} class="key">
          {mark && <i class={`swatch ${mark}`} style={style} />}
          {label}
          {value !== undefined && <b data-testid={mark && `${mark}-count`}>{words.value.n(value)}</b>}
        </span>
      ))}
    </>
  );
}

export const TreeToggle = (): JSX.Element => <Toggle label={words.value.stage.tree} icon="tree" state={showTree} />;

interface Props extends Commented {
  tool: Tool;
  tools: ComponentChildren;
  /** Stands after the legend's keys. */
  remarks: ComponentChildren;
  /** Laid over the canvas. */
  children?: ComponentChildren;
}

export function Stage({ tool, commentary, tools, remarks, children }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const stops = [measure(element), paintOn(element), listen(element, tool), listenForKeys(tool)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [tool]);

  const t = words.value.stage;
  return (
    <div class="stage">
      <Headline commentary={commentary} />
      <div class="toolbar">
        <div class="tools">
          <Toggle label={t.explain} icon="explain" state={explaining} />
          {tools}
        </div>
        <Button kind="icon" icon="minus" label={t.zoomOut} onClick={() => zoomBy(1 / 2)} />
        <Button kind="icon" icon="plus" label={t.zoomIn} onClick={() => zoomBy(2)} />
        <Button kind="icon" icon="fit" label={t.fit} onClick={fit} />
      </div>
      <div class="picture">
        <canvas ref={canvas} data-testid="stage" tabIndex={0} role="img" aria-label={t.name} />
        <PaneCaptions commentary={commentary} />
        {children}
        <Idle />
        <div class="jobs">
          <JobProgress kind="solve" />
          <JobProgress kind="export" />
        </div>
      </div>
      <OneLine commentary={commentary} />
      <div class="legend">
        <Keys commentary={commentary} />
        {remarks}
      </div>
    </div>
  );
}
