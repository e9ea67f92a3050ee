import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { embedded, presenting } from "../../state/settings.ts";
import { explaining } from "../../state/view.ts";
import { Button, Toggle } from "../../ui/controls/buttons.tsx";
import { words as debugWords } from "../../ui/debug/words.ts";
import { addPage } from "../../ui/pages.ts";
import { Stage } from "../../ui/Stage.tsx";
import { Timeline } from "../../ui/Timeline.tsx";
import { Answer } from "./Answer.tsx";
import { Debug } from "./Debug.tsx";
import { Editors } from "./Editors.tsx";
import { GraphAnnouncer, GraphExplain, OneLine } from "./GraphExplain.tsx";
import { Input } from "./Input.tsx";
import { Captions, Legend } from "./Legend.tsx";
import { Practice } from "./Practice.tsx";
import { practise } from "./practice.ts";
import { Estimates, SearchChoices, SearchOptions } from "./SearchOptions.tsx";
import { facts, graph, isPractising, showTable } from "./state.ts";
import { graphTool, isDrawing } from "./tool.ts";
import { words } from "./words/index.ts";
import "./graph.css";

function Tools(): JSX.Element {
  const [t, scene, isOn] = [words.value, graph.scene.value, isPractising.value];
  return (
    <>
      {scene?.sites && !isOn && <Toggle label={t.edit.name} icon="edit" state={isDrawing} />}
      {scene?.isForClass && (
        <>
          <Toggle label={t.table.name} icon="table" state={showTable} />
          <Button kind="tool" icon="check" label={t.practice.name} pressed={isOn} onClick={() => practise(!isOn)} />
        </>
      )}
      {presenting.value && (
        <div class="lesson">
          <SearchChoices bare />
        </div>
      )}
    </>
  );
}

function Headline(): JSX.Element {
  const [t, scene, { preset }] = [words.value, graph.scene.value, graph.problem.value.input];
  // The line keeps its height, so that the picture holds still while a text is being typed.
  if (!scene) return <>&nbsp;</>;
  const names = scene.log ? [debugWords.value.yours] : scene.runs.map((run) => t.algorithms[run.algorithm]);
  const note = Object.entries(t.examples).find(([id]) => id === preset)?.[1][1];
  const advice = note ?? t.graph.advice[Number(!!scene.sites && (facts.value?.isFigure ?? scene.isForClass))];
  return (
    <>
      <b>{t.graph.headline(names, scene.start.name, scene.goal.name)}</b>{" "}
      {!isPractising.value && !scene.log && <span>{advice}</span>}
    </>
  );
}

function GraphTimeline(): JSX.Element {
  const plots = useComputed(() => graph.scene.value?.runs.map((run) => run.sizes) ?? []);
  return <Timeline playback={graph.playback} plots={plots.value} />;
}

function GraphView(): JSX.Element {
  const isWhole = !embedded.value;
  return (
    <>
      {isWhole && <Answer />}
      {isWhole && (
        <section class="panel problem" aria-label={words.value.stage.problem}>
          <Input />
          <Estimates />
          <SearchOptions />
          <Debug />
        </section>
      )}
      <Stage tool={graphTool} headline={<Headline />} narration={<OneLine />} tools={<Tools />} legend={<Legend />}>
        <Captions />
        {isWhole && <Editors />}
      </Stage>
      {isPractising.value && isWhole ? <Practice /> : <GraphTimeline />}
      {explaining.value && isWhole && !isPractising.value && <GraphExplain />}
      <GraphAnnouncer />
    </>
  );
}

addPage({ view: graph, title: () => words.value.graph.name, Content: GraphView });
