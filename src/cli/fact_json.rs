//! The coach's facts as `qipan hint` and `qipan review` write them in JSON.

use serde::Serialize;

use crate::coach::{ExplainedMove, Warning};
use crate::rules::{Point, Variant};

/// Something on the board that the coach speaks of, and the points that show it.
#[derive(Serialize)]
pub(super) struct FactJson {
    kind: String,
    points: Vec<String>,
}

impl FactJson {
    /// The reason's idea, and then its further ones.
    pub fn of_reason(explained: &ExplainedMove, variant: Variant) -> Vec<FactJson> {
        let mut facts = Vec::new();
        if let Some(idea) = explained.idea() {
            facts.push(FactJson {
                kind: idea.json_kind(),
                points: point_names(&explained.points(), variant),
            });
        }
        for idea in explained.further_ideas() {
            let mut points = idea.points_as_further_idea();
            if points.is_empty() {
                points.extend(explained.mv.point());
            }
            facts.push(FactJson {
                kind: idea.json_kind(),
                points: point_names(&points, variant),
            });
        }
        facts
    }

    pub fn of_warning(warning: &Warning, variant: Variant) -> FactJson {
        FactJson {
            kind: warning.danger.json_kind().to_owned(),
            points: point_names(&warning.marks.all(), variant),
        }
    }
}

fn point_names(points: &[Point], variant: Variant) -> Vec<String> {
    points
        .iter()
        .map(|&point| variant.point_name(point))
        .collect()
}
