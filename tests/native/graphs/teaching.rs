//! The table, the exercises and the SVG of a run.

use super::*;
use pathscope::network::{Mark, TableFormat};
use pathscope::{Grid, Options};

const TWICE: &str = "A -> B 1\nA -> C 9\nB -> C 2.5";

#[test]
fn the_table_is_written_in_each_format() {
    let run = graph(TWICE).search(&GraphOptions::default()).unwrap();
    let text = |format| run.table(2).unwrap().to_text(format);
    assert_eq!(
        text(TableFormat::Markdown),
        "| Step | Node | A | B | C |\n| --- | --- | --- | --- | --- |\n| 0 |  | 0 | ∞ | ∞ |\n\
         | 1 | A | **0** | 1 (A) | 9 (A) |\n| 2 | B | 0 | **1 (A)** | 3.5 (B) |\n"
    );
    assert_eq!(
        text(TableFormat::Csv),
        "Step,Node,d(A),parent(A),d(B),parent(B),d(C),parent(C)\n0,,0,,inf,,inf,\n\
         1,A,0,,1,A,9,A\n2,B,0,,1,A,3.5,B\n"
    );
    let latex = text(TableFormat::Latex);
    assert!(latex.starts_with("\\begin{tabular}{rl|ccc}\nStep & Node & A & B & C \\\\\n\\hline\n"));
    assert!(latex.ends_with("2 & B & 0 & \\textbf{1 (A)} & 3.5 (B) \\\\\n\\end{tabular}\n"));
    assert_eq!(run.table(usize::MAX).unwrap().rows.len(), run.len() + 1);
}

#[test]
fn names_stay_text_in_every_export() {
    let run = graph(r#""=a|b" -> "<i>&_%" 1"#).search(&GraphOptions::default()).unwrap();
    let text = |format| run.table(2).unwrap().to_text(format);
    assert!(text(TableFormat::Markdown).contains(r"| =a\|b | \<i\>\&\_% |"));
    assert!(text(TableFormat::Latex).contains(r"=a$|$b & $<$i$>$\&\_\% \\"));
    assert!(text(TableFormat::Csv).contains("\n1,\"'=a|b\",0,,1,\"'=a|b\"\n"));
    let svg = run.to_svg(2).unwrap();
    assert!(svg.contains(">&lt;i&gt;&amp;_%</text>") && !svg.contains("<i>"));
}

#[test]
fn an_exercise_marks_every_choice_and_gives_each_neighbour_once() {
    let text = "S -> A 1\nS -> B 1\nS -> C 5\nA -> C 9\nA -> C 2\nA -> S 1\nA -> B 3\nC -> T 1";
    let run = graph(text).search(&GraphOptions::default()).unwrap();
    let exercise = run.exercise(1).unwrap();
    let marks: Vec<_> = exercise.choices.iter().map(|choice| choice.mark).collect();
    assert_eq!(marks, [Mark::Gone, Mark::Right, Mark::Right, Mark::Later, Mark::Unreached]);
    let updates =
        exercise.updates.iter().map(|it| (&*it.offer.place, it.offer.previous, it.distance));
    assert_eq!(updates.collect::<Vec<_>>(), [("C", Some(5.0), 3.0), ("B", Some(1.0), 1.0)]);
    assert_eq!(run.exercise(run.len()), None);
}

#[test]
fn only_small_problems_have_a_table_or_an_svg() {
    let long: String = (0..100).map(|node| format!("n{node} -> n{} 1\n", node + 1)).collect();
    let run = graph(&long).search(&GraphOptions::default()).unwrap();
    assert_eq!((run.table(1), run.exercise(1), run.to_svg(1)), (None, None, None));
    let svg =
        |side| Grid::random(side, side, 1).unwrap().search(&Options::default()).unwrap().to_svg(9);
    assert!(svg(40).is_some() && svg(41).is_none());
}
