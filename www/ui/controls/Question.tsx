// What an input leaves open, and the ways to settle it.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useRevealed } from "../scrolling.ts";
import { Button } from "./buttons.tsx";

interface Props<Answer> {
  text: string;
  answers: [label: string, answer: Answer][];
  onAnswer(answer: Answer): void;
}

export function Question<Answer>({ text, answers, onAnswer }: Props<Answer>): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useRevealed(box, text);
  return (
    <div class="finding question stack" role="alert" ref={box}>
      <p>{text}</p>
      <div class="row">
        {answers.map(([label, answer]) => (
          <Button key={label} label={label} onClick={() => onAnswer(answer)} />
        ))}
      </div>
    </div>
  );
}
