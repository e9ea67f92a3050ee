// Links to the moment on show, and pictures and data to download.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { words } from "../i18n/index.ts";
import { linkHere } from "../state/address.ts";
import { exportGif, exportRun, exportSvg, LONGEST_TRACE } from "../state/exporting.ts";
import { view, world } from "../state/stage.ts";
import { Button, CopyButton } from "./controls/buttons.tsx";
import { Dialog } from "./controls/containers.tsx";
import { Field } from "./controls/fields.tsx";
import { JobProgress } from "./controls/status.tsx";
import { activePage } from "./pages.ts";
import { exportSlide } from "./slide.ts";

function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <div class="row">
      <Field label={label}>
        {(id) => <input id={id} readOnly value={text} onFocus={(event) => event.currentTarget.select()} />}
      </Field>
      <CopyButton label={words.value.common.copy} text={text} />
    </div>
  );
}

function Links(): JSX.Element | null {
  const t = words.value;
  const links = useSignal<(string | undefined)[] | undefined>(undefined);
  useEffect(() => {
    view.value.playback.pause();
    Promise.all([linkHere(), linkHere(true)]).then((made) => (links.value = made));
  }, [links]);
  if (!links.value) return null;
  const [link, embed] = links.value;
  return link && embed ? (
    <>
      <Copyable label={t.share.link} text={link} />
      <Copyable
        label={t.share.embed}
        text={`<iframe title="Pathscope" style="width: 100%; aspect-ratio: 4 / 3; min-height: 420px; border: 0" src="${embed.replaceAll("&", "&amp;")}"></iframe>`}
      />
      <p class="note">{t.share.private}</p>
    </>
  ) : (
    <>
      <p>{t.share.tooLarge}</p>
      <div class="row">
        <Button kind="primary" label={t.common.download} onClick={view.value.design.download} />
      </div>
    </>
  );
}

function Data(): JSX.Element | null {
  const [t, { design, scene, pane }] = [words.value.share, view.value];
  const length = scene.value && design.runLength?.(scene.value, pane.value);
  if (!length) return null;
  const isLong = length > LONGEST_TRACE;
  return (
    <>
      <h3>{t.data}</h3>
      <div class="row">
        {(["path", "distances", "posthoc"] as const).map((kind) => (
          <Button
            key={kind}
            label={t.exports[kind]}
            disabled={kind === "posthoc" && isLong}
            onClick={() => exportRun(kind)}
          />
        ))}
      </div>
      {isLong && <p class="note">{t.longTrace(LONGEST_TRACE)}</p>}
    </>
  );
}

export function Share({ onClose }: { onClose(): void }): JSX.Element {
  const [t, page, isTooFine] = [words.value, activePage(), useSignal(false)];
  return (
    <Dialog title={t.header.share} onClose={onClose}>
      <Links />
      <h3>{t.share.pictures}</h3>
      <div class="row">
        <Button label={t.share.png} disabled={!world.value} onClick={() => page && exportSlide(page.commentary)} />
        <Button label={t.share.gif} disabled={!world.value} onClick={exportGif} />
        <Button
          label={t.share.svg}
          disabled={!world.value}
          onClick={() => exportSvg().then((isDone) => (isTooFine.value = !isDone))}
        />
      </div>
      {isTooFine.value && <p role="status">{t.share.tooFine}</p>}
      <Data />
      <JobProgress kind="export" />
    </Dialog>
  );
}
