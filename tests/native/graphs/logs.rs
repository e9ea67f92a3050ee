//! Logs of programs, right and wrong, on graphs.

use super::*;
use crate::support::seeded;
use pathscope::FaultCause;
use proptest::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    None,
    Backwards,
    OneDirection,
    CountsEdges,
    PlainQueue,
}

type Edges = Vec<(usize, usize, u32)>;

/// The nodes that a Dijkstra with lazy deletion takes, each with its distance.
fn program(edges: &Edges, is_directed: bool, bug: Bug) -> Vec<(usize, u32)> {
    let both_ways = if is_directed { bug == Bug::Backwards } else { bug != Bug::OneDirection };
    let reversed = edges.iter().filter(|_| both_ways).map(|&(from, to, cost)| (to, from, cost));
    let arcs: Edges = edges.iter().copied().chain(reversed).collect();
    let (mut queue, mut taken) = (vec![(edges[0].0, 0)], Vec::<(usize, u32)>::new());
    while let Some(next) =
        (0..queue.len()).min_by_key(|&at| if bug == Bug::PlainQueue { 0 } else { queue[at].1 })
    {
        let (node, distance) = queue.remove(next);
        if taken.iter().all(|line| line.0 != node) {
            taken.push((node, distance));
            let cost = |cost| if bug == Bug::CountsEdges { 1 } else { cost };
            queue.extend(
                arcs.iter().filter(|arc| arc.0 == node).map(|arc| (arc.1, distance + cost(arc.2))),
            );
        }
    }
    taken
}

const STYLES: [fn(&str, u32) -> String; 5] = [
    |node, distance| format!("{node} {distance}"),
    |node, distance| format!("pop {node} at {distance}"),
    |node, distance| format!("visit: dist={distance}, node={node}"),
    |node, distance| format!("({distance}, '{node}')"),
    |node, distance| format!("{node},{distance}.0"),
];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_fault_is_the_first_wrong_line(
        edges in prop::collection::vec((0..7_usize, 0..7_usize, 2..30_u32), 8..20),
        is_directed: bool,
        bug in prop::sample::select(&[Bug::None, Bug::Backwards, Bug::OneDirection, Bug::CountsEdges][..]),
        style in 0..STYLES.len(),
    ) {
        let name = |node: usize| ["A", "B", "New York", "D", "Київ", "F", "G"][node];
        let arrow = if is_directed { "->" } else { "--" };
        let text: String = edges.iter().map(|&(from, to, cost)| format!("\"{}\" {arrow} \"{}\" {cost}\n", name(from), name(to))).collect();
        let (right, taken) = (program(&edges, is_directed, Bug::None), program(&edges, is_directed, bug));
        // One or two lines do not tell a count from a distance.
        prop_assume!(taken.len() > 2 && (bug != Bug::CountsEdges || taken.iter().filter(|line| line.1 == 1).count() > 1));
        let log: Vec<String> = taken.iter().map(|&(node, distance)| STYLES[style](name(node), distance)).collect();
        let replay = graph(&text).replay(&format!("Searching...\r\n{}", log.join("\r\n")), &GraphOptions::default()).unwrap();

        let wrong = taken.iter().position(|line| !right.contains(line));
        let expected = wrong.map(|at| {
            let truth = right.iter().find(|line| line.0 == taken[at].0).map(|line| f64::from(line.1));
            (at as u32 + 2, name(taken[at].0), Some(f64::from(taken[at].1)), truth)
        });
        let fault = replay.fault.as_ref().map(|fault| (fault.line, &*fault.node, fault.found, fault.expected));
        prop_assert_eq!(fault, expected);
        prop_assert_eq!((replay.used, replay.passed_over), (taken.len(), 1));
    }
}

#[test]
fn each_cause_is_named() {
    let edges = vec![(0, 1, 9), (0, 2, 2), (1, 2, 3), (3, 0, 4), (1, 3, 20), (2, 4, 30), (1, 4, 2)];
    for (is_directed, bug, cause) in [
        (true, Bug::Backwards, FaultCause::IllegalMove),
        (false, Bug::OneDirection, FaultCause::MissedMove),
        (false, Bug::CountsEdges, FaultCause::WrongCost),
        (false, Bug::PlainQueue, FaultCause::OutOfOrder),
    ] {
        let arrow = if is_directed { "->" } else { "--" };
        let text: String =
            edges.iter().map(|(from, to, cost)| format!("{from} {arrow} {to} {cost}\n")).collect();
        let lines = program(&edges, is_directed, bug).into_iter();
        let log: String = lines.map(|(node, distance)| format!("{node} {distance}\n")).collect();
        let replay = graph(&text).replay(&log, &GraphOptions::default()).unwrap();
        assert!(replay.fault.as_ref().unwrap().causes.contains(&cause), "{bug:?}: {:?}", *replay);
    }
}

#[test]
fn logs_are_read_as_people_print_them() {
    let graph = graph("A -> B 5\nA -> C 1\nC -> B 1\nB -> D 3");
    for (log, fault) in [
        ("A\nC\nB\nD", None),
        ("1. A\n2. C\n3. B\n4. D", None),
        ("C 1\nB 2\nD 5", None),
        ("A 0\nC 1\nB 2\nB 5\nD 5", None),
        ("pop A 0\npush B 5\npush C 1\npop B 5\npush D 8\npop C 1\npop D 8", Some(4)),
        ("step 1: A d=0 parent=None\nstep 2: C d=1 parent=A\nstep 3: B d=3 parent=C", Some(3)),
        ("node,dist,parent\nA,0,\nC,1,A\nB,2,C\nD,6,B", Some(5)),
        ("A;0\nC;1,0\nB;2,5\nD;5,5", Some(3)),
        ("A\nB\nC\nD", Some(2)),
        ("pop A 0\npop C -1\npop B -2\npop D -5", None),
        ("pop A 0\npop C -1\npop B -5\npop D -8", Some(3)),
        ("INFO pop A 0\nINFO push B 5\nINFO push D 8\nINFO push C 1\nINFO pop C 1", None),
    ] {
        let replay = graph.replay(log, &GraphOptions::default()).unwrap();
        assert_eq!(replay.fault.as_ref().map(|fault| fault.line), fault, "{log}: {:?}", *replay);
    }
    for log in ["", "Traceback (most recent call last)", "x 1\ny 2"] {
        assert!(graph.replay(log, &GraphOptions::default()).is_err(), "{log}");
    }
}

#[test]
fn negative_edges_are_judged_by_their_true_distances() {
    let graph = graph("S -> A 2\nS -> B 5\nB -> A -4\nA -> T -3");
    let fault = |log| graph.replay(log, &GraphOptions::default()).unwrap().fault.clone();
    assert_eq!(fault("S 0\nA 2\nB 5\nT -1\nA 1\nT -2"), None);
    let fault = fault("S 0\nA 2\nT -1\nB 5").unwrap();
    assert_eq!((fault.line, fault.expected), (2, Some(1.0)));
}

fn wrong_line(text: &str, log: &str) -> Option<u32> {
    let replay = graph(text).replay(log, &GraphOptions::default()).unwrap();
    replay.fault.as_ref().map(|fault| fault.line)
}

#[test]
fn a_last_decimal_is_forgiven_only_if_it_was_rounded() {
    assert_eq!(wrong_line("A -> B 0.3\nA -> C 0.1\nC -> B 0.1", "A 0\nB 0.3\nC 0.1"), Some(2));
    assert_eq!(wrong_line("A -> B 0.14\nB -> C 0.14", "A 0\nB 0.1\nC 0.3"), None);
}

#[test]
fn a_great_number_stands_for_unreachable() {
    for never in ["inf", "1000000000", "2147483647", "9223372036854775807"] {
        let log = format!("pop A 0\npop B 4\npop C 5\npop D {never}");
        assert_eq!(wrong_line("A -> B 4\nB -> C 1\nD -> C 2", &log), None, "{never}");
    }
}

#[test]
fn a_program_may_number_the_nodes_from_zero() {
    let text = "4 4\n1 2 4\n1 3 1\n3 2 2\n2 4 5";
    assert_eq!(wrong_line(text, "0 0\n2 1\n1 3\n3 8"), None);
    assert_eq!(wrong_line(text, "0 0\n2 1\n1 3\n3 9"), Some(4));
    for (log, from_zero) in [("0 0\n2 1\n1 3", true), ("0 1\n1 3\n3 2\n8 4", false)] {
        assert_eq!(graph(text).replay(log, &GraphOptions::default()).unwrap().from_zero, from_zero);
    }
}
