// Keeps the address bar pointing at what is on show, and brings everything back after a reload.
import { batch, effect, untracked } from "@preact/signals";
import { is } from "valibot";
import type { Source } from "../engine/protocol.ts";
import type { Camera } from "./camera.ts";
import { cave } from "./cave.ts";
import { keptFile, textSource } from "./files.ts";
import { decode, encode, type SavedSource, Snapshot, VERSION } from "./link.ts";
import { notice } from "./notices.ts";
import { scenarioFile } from "./scenarios.ts";
import { embedded, ifStorable } from "./settings.ts";
import { showTrains, tour } from "./tour.ts";
import { activeView, explaining, showTree, type View, type ViewName } from "./view.ts";

const STORAGE_KEY = "pathscope.session";
const ADDRESS_DELAY_MS = 200;

/** Only these are saved, so that a view not yet seen still opens as it would the first time. */
const visitedViews = new Set<ViewName | undefined>();
let addressTurn = 0;

/** A view's problem, and where the user is in it. */
interface Moment<Problem, Place> {
  problem: Problem;
  step: number;
  camera: Camera;
  selected?: Place;
}

function momentOf<Problem, Scene, Place>(view: View<Problem, Scene, Place>): Moment<Problem, Place> {
  const { problem, playback, camera, selected, scene } = view;
  const waiting = typeof playback.cue === "number" ? playback.cue : 2 ** 32 - 1;
  // While it plays, the step is read without being followed.
  const step = playback.direction.value === 0 ? playback.step.value : playback.step.peek();
  return { problem: problem.value, step: scene.value ? step : waiting, camera: camera.value, selected: selected.value };
}

/** The state of one view, for a link. */
function snapshotOf(view: ViewName | undefined): Snapshot {
  const options = { tree: showTree.value, trains: showTrains.value, explaining: explaining.value };
  return view === "tour" ? { ...options, tour: momentOf(tour) } : { ...options, cave: momentOf(cave) };
}

async function sourceFrom(saved: SavedSource): Promise<Source> {
  if (saved.kind === "text") return saved.preset ? saved : textSource(saved.text, saved.name);
  if (saved.kind !== "file") return saved;
  const bytes = await keptFile(saved.id);
  if (!bytes) notice.value = "lost-file";
  return bytes ? { ...saved, bytes } : textSource("");
}

async function restore(snapshot: Snapshot): Promise<() => void> {
  const [source, scenarios] = await Promise.all(
    [snapshot.cave?.problem.source, snapshot.scenarios].map((saved) => saved && sourceFrom(saved)),
  );
  const resume = <Problem, Scene, Place>(view: View<Problem, Scene, Place>, saved: Moment<Problem, Place>): void => {
    view.playback.cue = saved.step;
    view.problem.value = saved.problem;
    view.camera.value = saved.camera;
    view.selected.value = saved.selected;
  };
  return () => {
    if (snapshot.cave && source) resume(cave, { ...snapshot.cave, problem: { ...snapshot.cave.problem, source } });
    if (snapshot.tour) resume(tour, snapshot.tour);
    if (scenarios) scenarioFile.value = scenarios;
    showTree.value = snapshot.tree;
    showTrains.value = snapshot.trains;
    explaining.value = snapshot.explaining;
  };
}

/** A link to what is on show, or nothing if the input is too large for one. */
export async function linkHere(embed = false): Promise<string | undefined> {
  const view = activeView.value;
  const query = await encode(snapshotOf(view));
  return query && `${location.href.split("#")[0]}#${view}?${embed ? "embed&" : ""}${query}`;
}

/** What this tab held when it was reloaded or left. */
function lastSession(): Snapshot | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const saved = ifStorable(() => JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}"));
  // The address trails the state by a moment, so a reload trusts the session over it.
  const isSameVisit =
    navigation?.type === "reload" || (navigation?.type === "back_forward" && saved?.address === location.href);
  if (isSameVisit && saved?.version === VERSION && is(Snapshot, saved.snapshot)) return saved.snapshot;
  ifStorable(() => sessionStorage.removeItem(STORAGE_KEY));
  return undefined;
}

function saveSession(): void {
  const visited = (["cave", "tour"] as const).filter((name) => visitedViews.has(name));
  const snapshot = Object.assign({ scenarios: scenarioFile.value }, ...visited.map(snapshotOf));
  ifStorable(() =>
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ version: VERSION, address: location.href, snapshot })),
  );
}

async function followAddress(session?: Snapshot): Promise<void> {
  const turn = ++addressTurn;
  const [name, search] = location.hash.slice(1).split("?");
  const query = new URLSearchParams(search);
  const snapshot = session ?? (query.has("s") || query.has("v") ? await decode(query) : undefined);
  const apply = typeof snapshot === "object" ? await restore(snapshot) : undefined;
  if (turn !== addressTurn) return;
  for (const view of ["cave", "tour"] as const) if (session?.[view]) visitedViews.add(view);
  batch(() => {
    if (typeof snapshot === "string") notice.value = snapshot;
    apply?.();
    embedded.value = query.has("embed");
    activeView.value = name === "tour" ? "tour" : "cave";
  });
  visitedViews.add(activeView.value);
}

function keepAddress(): void {
  effect(() => {
    snapshotOf(activeView.value);
    const [turn, address] = [addressTurn, location.href];
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const link = (await untracked(() => linkHere(embedded.value))) ?? `#${activeView.value}`;
      // The user may have gone to another address meanwhile.
      if (isCurrent && turn === addressTurn && address === location.href) history.replaceState(null, "", link);
    }, ADDRESS_DELAY_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  });
}

export function startSession(): void {
  const session = lastSession();
  followAddress(session);
  addEventListener("hashchange", () => followAddress());

  // Until the user does something, the address stays as they typed it.
  const untouched = new AbortController();
  const onFirstTouch = (): void => {
    untouched.abort();
    keepAddress();
    addEventListener("pagehide", saveSession);
    document.addEventListener("visibilitychange", saveSession);
  };
  for (const type of ["pointerdown", "keydown", "input", "wheel", "paste", "drop", "click", "hashchange"]) {
    addEventListener(type, onFirstTouch, { capture: true, signal: untouched.signal });
  }
  if (session) onFirstTouch();
}
