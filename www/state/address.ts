// Keeps the address pointing at what is on show, and brings it all back after Back, Forward or a reload.
import { batch, effect, untracked } from "@preact/signals";
import { spareFiles } from "./files.ts";
import { decode, encode } from "./link.ts";
import { notice } from "./notices.ts";
import { embedded, ifStorable } from "./settings.ts";
import { readSnapshot, restore, type Snapshot, snapshotOf, VERSION } from "./snapshot.ts";
import { view } from "./stage.ts";
import { type AnyView, activeView, views } from "./view.ts";

const STORAGE_KEY = "pathscope.session";
const ADDRESS_DELAY_MS = 200;

/** Only these are saved, so that a view not yet seen still opens as it would the first time. */
const visited = new Set<AnyView>();

/** What each entry of the browser's history held at the moment that it was left, by the entry's key. */
const leftEntries = new Map<string, Snapshot>();
let entryKey = "";
let addressTurn = 0;

/** A link to what is on show, or nothing if the input is too large for one. `changes` go over what the view saves. */
export async function linkHere(embed = false, changes: object = {}): Promise<string | undefined> {
  const { name } = view.value.design;
  const snapshot = snapshotOf([view.value], false);
  const query = await encode({ ...snapshot, views: { [name]: { ...snapshot.views[name], ...changes } } });
  return query && `${location.href.split("#")[0]}#${name}?${embed ? "embed&" : ""}${query}`;
}

/** Opens a text if it is a link to Pathscope, whichever copy of the page made it. */
export function openLink(text: string): boolean {
  const [, name, query] = text.trim().match(/^[^\s#]*#(\w+)\?(?:embed&)?(v=\d+&s=[\w-]*)$/) ?? [];
  if (!views.some(({ design }) => design.name === name)) return false;
  leaveEntry();
  history.pushState(null, "", `#${name}?${query}`);
  followAddress();
  return true;
}

function leaveEntry(): void {
  if (activeView.value) leftEntries.set(entryKey, snapshotOf([activeView.value], true));
}

/** Gives the present entry a key, if it has none. */
function enterEntry(): void {
  entryKey = history.state?.key ?? Math.random().toString(36).slice(2);
  ifStorable(() => history.replaceState({ ...history.state, key: entryKey }, ""));
}

function show(target: AnyView): void {
  visited.add(target);
  activeView.value = target;
}

/** Shows a view, as following its link would. */
export function goTo(target: AnyView): void {
  if (target === activeView.value) return;
  leaveEntry();
  history.pushState(null, "", `#${target.design.name}`);
  enterEntry();
  addressTurn++;
  show(target);
}

/** What this tab held when it was reloaded or left. */
function lastSession(): Snapshot | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const saved = ifStorable(() => JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}"));
  // The address trails the state by a moment, so a reload trusts the session over it.
  const isSameVisit =
    navigation?.type === "reload" || (navigation?.type === "back_forward" && saved?.address === location.href);
  if (isSameVisit) return readSnapshot(saved?.version, saved?.snapshot);
  if (navigation?.type !== "back_forward") ifStorable(() => sessionStorage.removeItem(STORAGE_KEY));
  return undefined;
}

function saveSession(): void {
  const session = { version: VERSION, address: location.href, snapshot: snapshotOf([...visited], true) };
  ifStorable(() => sessionStorage.setItem(STORAGE_KEY, JSON.stringify(session)));
}

async function followAddress(session?: Snapshot): Promise<void> {
  const turn = ++addressTurn;
  enterEntry();
  const [name, search] = location.hash.slice(1).split("?");
  const query = new URLSearchParams(search);
  const kept = session ?? leftEntries.get(entryKey) ?? readSnapshot(history.state?.version, history.state?.snapshot);
  const snapshot = kept ?? (query.has("s") || query.has("v") ? await decode(query) : undefined);
  if (turn !== addressTurn) return;
  batch(() => {
    if (typeof snapshot === "object") restore(snapshot, visited);
    notice.value = typeof snapshot === "string" ? snapshot : undefined;
    embedded.value = query.has("embed");
    show(views.find(({ design }) => design.name === name) ?? views[0]);
  });
}

function keepAddress(): void {
  effect(() => {
    const [snapshot, turn, key] = [snapshotOf([view.value], true), addressTurn, entryKey];
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const link = (await untracked(() => linkHere(embedded.value))) ?? `#${view.value.design.name}`;
      // The user may have gone to another address meanwhile.
      if (!isCurrent || turn !== addressTurn || key !== history.state?.key) return;
      ifStorable(() => history.replaceState({ key, version: VERSION, snapshot }, "", link));
    }, ADDRESS_DELAY_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  });
}

export function startSession(): void {
  const session = lastSession();
  spareFiles((id) => JSON.stringify(snapshotOf(views, true)).includes(id));
  followAddress(session);
  addEventListener("popstate", () => {
    leaveEntry();
    followAddress();
  });

  // Until the user does something, the address stays as they typed it.
  const untouched = new AbortController();
  const onFirstTouch = (): void => {
    untouched.abort();
    keepAddress();
    addEventListener("pagehide", saveSession);
    document.addEventListener("visibilitychange", saveSession);
  };
  for (const type of ["pointerdown", "keydown", "input", "wheel", "paste", "drop", "click", "popstate"]) {
    addEventListener(type, onFirstTouch, { capture: true, signal: untouched.signal });
  }
  if (session) onFirstTouch();
}
