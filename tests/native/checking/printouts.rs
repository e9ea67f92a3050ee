//! What right programs print is never ruled wrong, and what cannot be judged says what it looks like.

use crate::support::*;
use pathscope::{DebugOptions, Options, Part, Report, Ruling};

#[test]
fn each_printout_is_ruled_right_or_refused_by_its_look() {
    let cave = grid(&case("printouts/grid.txt"));
    let refusals = [
        ("grid.txt", "the grid itself"),
        ("path-marked-in-grid.txt", "the grid itself"),
        ("refuse-costs-along-path.txt", "the costs along a path"),
        ("refuse-cut-table.txt", "a table cut short"),
        ("refuse-row-missing.txt", "its height is 4, and the grid's is 5"),
        ("refuse-the-grid-itself.txt", "the grid itself"),
    ];
    for name in cases_in("printouts") {
        let text = case(&format!("printouts/{name}"));
        let check = cave.check(&text, &Options::default());
        let reports =
            Part::BOTH.map(|part| cave.debug(&text, &DebugOptions { part, ..Default::default() }));
        if let Some((_, look)) = refusals.iter().find(|(refused, _)| *refused == name) {
            for error in reports
                .into_iter()
                .map(|report| report.expect_err(&name))
                .chain([check.expect_err(&name)])
            {
                assert!(error.to_string().contains(look), "{name}: {error}");
            }
            continue;
        }
        assert_eq!(check.expect(&name).ruling, Ruling::Right, "{name}");
        for report in reports.map(|report| report.expect(&name)) {
            let is_right = match &report {
                Report::Log { replay, .. } => {
                    name.starts_with("log")
                        && replay.fault.is_none()
                        && replay.reading.passed_over == 0
                }
                Report::Path { check, .. } => {
                    name.starts_with("path") && check.ruling == Ruling::Right
                }
                Report::Table { check, .. } => {
                    name.starts_with("table") && check.ruling == Ruling::Right
                }
                Report::Answer { .. } => false,
            };
            let fits_both = name.contains("first-ten") || name.contains("part-of");
            assert!(is_right && (fits_both || report.part() == Part::One), "{name}: {report:?}");
        }
    }
}
