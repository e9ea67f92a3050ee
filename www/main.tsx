import { render } from "preact";
import { App } from "./App.tsx";
import { words } from "./i18n/index.ts";
import { openLink, startSession } from "./state/address.ts";
import { openFiles } from "./state/opening.ts";
import { embedded } from "./state/settings.ts";
import { activeView } from "./state/view.ts";
import "./styles/index.css";
import "./views/index.ts";

addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());

addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  if (!embedded.value) openFiles([...event.dataTransfer.files]);
});

// A pasted link to Pathscope opens, wherever it is pasted.
addEventListener(
  "paste",
  (event) => {
    if (embedded.value || !openLink(event.clipboardData?.getData("text/plain") ?? "")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

// A paste that is not aimed at a field is the view's input.
addEventListener("paste", ({ target, clipboardData }) => {
  if (
    !clipboardData ||
    embedded.value ||
    (target as Element).closest?.("dialog, textarea, input:not([type=range], [type=radio], [type=checkbox])")
  )
    return;
  const text = clipboardData.getData("text/plain");
  if (clipboardData.files.length > 0 && !text) openFiles([...clipboardData.files]);
  // A lone number is likelier an answer meant for another field.
  else if (/\S\s+\S|\S{12}/.test(text)) activeView.value?.design.paste?.(text);
});

// index.html removes this from a browser that lacks what we need, and also if it is never marked as started.
const page = document.getElementById("page");
if (page) {
  page.toggleAttribute("data-started", true);
  startSession();
  // In tasks of their own, so that none is long and the worker starts meanwhile. The first number loads the locale.
  setTimeout(() => words.value.n(0));
  setTimeout(() => render(<App />, page));
}
