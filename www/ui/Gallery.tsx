// The examples of every view, each with its picture.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../i18n/index.ts";
import type { Pair } from "../state/camera.ts";
import { type Example, examplesOf, openExample, pictureOf } from "../state/examples.ts";
import { type AnyView, activeView } from "../state/view.ts";
import { Button } from "./controls/buttons.tsx";
import { Dialog } from "./controls/containers.tsx";
import { pages } from "./pages.ts";

const PICTURE: Pair = [480, 340];

const isOpen = signal(false);

function Card({ view, example }: { view: AnyView; example: Example }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const show = (bitmap: ImageBitmap): void =>
      canvas.current?.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
    // An example opens just as well without its picture.
    pictureOf(view, example, PICTURE).then(show, () => {});
  }, [view, example]);

  const [title, note] = example.wording();
  function choose(): void {
    isOpen.value = false;
    openExample(view, example);
  }

  return (
    <button type="button" class="card" data-example={example.id} onClick={choose}>
      <canvas ref={canvas} width={PICTURE[0]} height={PICTURE[1]} />
      <b>{title}</b> <span class="note">{note}</span>
    </button>
  );
}

export function Gallery(): JSX.Element | null {
  if (!isOpen.value) return null;
  const isActive = (page: { view: AnyView }): number => Number(page.view === activeView.value);
  const shelves = pages
    .filter(({ view }) => examplesOf(view).length > 0)
    .sort((one, other) => isActive(other) - isActive(one));
  return (
    <Dialog title={words.value.header.examples} onClose={() => (isOpen.value = false)}>
      {shelves.map(({ view, title }) => (
        <section key={view.design.name} class="shelf">
          <h3>{title()}</h3>
          {examplesOf(view).map((example) => (
            <Card key={example.id} view={view} example={example} />
          ))}
        </section>
      ))}
    </Dialog>
  );
}

export function GalleryButton(): JSX.Element {
  return (
    <Button kind="tool" icon="gallery" label={words.value.header.examples} onClick={() => (isOpen.value = true)} />
  );
}
