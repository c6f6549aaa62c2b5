//! Fits a game's winning-chance curve to the outcomes of self-play, by logistic regression.

use indicatif::ProgressBar;
use rand::RngExt;

use super::self_play::self_play;
use crate::coach::{
    CoachEngine, Curve, CurveInputs, Effort, GameProfile, curve_inputs, is_solvable, points,
    result_for,
};
use crate::engine::Rng;
use crate::game::score::Score;
use crate::rules::GameKind;

/// Only this share of a game's positions is scored, since neighbouring ones say much the same.
const SAMPLED_SHARE: f64 = 0.2;
/// One game in this many is kept out of the fit, to check it.
const HELD_OUT_EVERY: usize = 4;
const NEWTON_STEPS: usize = 25;
/// The check divides the range of chances into this many bands.
const BANDS: usize = 5;

/// The engine's estimate of a position, with how the game went on to end.
struct OutcomeSample {
    inputs: CurveInputs,
    /// What the side to move scored: 0, a half or 1.
    points: f64,
}

/// Prints the curve that fits so many games, and how well it and the built-in curve predict the
/// games that were held out.
pub(super) fn print_fit(engine: &mut CoachEngine, kind: GameKind, games: usize, rng: &mut Rng) {
    let mut fitted = Vec::new();
    let mut held_out = Vec::new();

    let bar = ProgressBar::new(games as u64);
    for game in 1..=games {
        let samples = sample_game(engine, kind, rng);
        if game % HELD_OUT_EVERY == 0 {
            held_out.extend(samples);
        } else {
            fitted.extend(samples);
        }
        bar.inc(1);
    }
    bar.finish_and_clear();

    println!(
        "{} positions fitted, {} held out",
        fitted.len(),
        held_out.len()
    );
    print_calibration("fitted", fit(&fitted), &held_out);
    print_calibration("built in", GameProfile::of(kind).curve, &held_out);
}

/// Plays one game, and scores some of its positions.
fn sample_game(engine: &mut CoachEngine, kind: GameKind, rng: &mut Rng) -> Vec<OutcomeSample> {
    let levels = GameProfile::of(kind).curve_levels.clone();
    let mut positions = self_play(&mut engine.searcher, kind, levels, rng);
    let outcome = positions.pop().and_then(|end| end.outcome());
    let winner = outcome.and_then(|outcome| outcome.winner());

    let mut samples = Vec::new();
    for position in positions {
        // A review proves a solvable position, so it never needs the curve for one.
        if !rng.random_bool(SAMPLED_SHARE) || is_solvable(&position) {
            continue;
        }

        if let Some(best) = engine.best_move(&position, Effort::MINIMAL)
            && let Score::Estimate(estimate) = best.score
            && estimate.abs() < Score::DECISIVE
        {
            samples.push(OutcomeSample {
                inputs: curve_inputs(&position, estimate),
                points: points(result_for(position.turn(), winner)),
            });
        }
    }
    samples
}

/// The curve under which the samples' outcomes are most likely.
fn fit(samples: &[OutcomeSample]) -> Curve {
    let mut curve = Curve {
        early: 0.0,
        late: 0.0,
    };
    for _ in 0..NEWTON_STEPS {
        curve = newton_step(curve, samples);
    }
    curve
}

/// Improves the curve by one step of Newton's method on the log-likelihood.
fn newton_step(curve: Curve, samples: &[OutcomeSample]) -> Curve {
    // Sum the gradient, and the symmetric 2x2 matrix of the curvature.
    let mut early_gradient = 0.0;
    let mut late_gradient = 0.0;
    let mut early_curvature = 0.0;
    let mut mixed_curvature = 0.0;
    let mut late_curvature = 0.0;
    for sample in samples {
        let CurveInputs { early, late } = sample.inputs;
        let chance = curve.chance(sample.inputs);

        let error = sample.points - chance;
        early_gradient += error * early;
        late_gradient += error * late;

        let variance = chance * (1.0 - chance);
        early_curvature += variance * early * early;
        mixed_curvature += variance * early * late;
        late_curvature += variance * late * late;
    }

    // The step is the inverse of that matrix times the gradient.
    let determinant = early_curvature * late_curvature - mixed_curvature * mixed_curvature;
    let early_step = late_curvature * early_gradient - mixed_curvature * late_gradient;
    let late_step = early_curvature * late_gradient - mixed_curvature * early_gradient;
    Curve {
        early: curve.early + early_step / determinant,
        late: curve.late + late_step / determinant,
    }
}

/// The sums over the samples whose predicted chance lies in one band.
#[derive(Clone, Copy, Default)]
struct Band {
    predicted: f64,
    scored: f64,
    positions: u32,
}

/// Prints the curve and, for each band of chances, what it predicted and what was scored.
fn print_calibration(name: &str, curve: Curve, samples: &[OutcomeSample]) {
    let mut bands = [Band::default(); BANDS];
    for sample in samples {
        let chance = curve.chance(sample.inputs);
        let index = (chance * BANDS as f64) as usize;
        let band = &mut bands[index.min(BANDS - 1)];
        band.predicted += chance;
        band.scored += sample.points;
        band.positions += 1;
    }

    println!("{name}: {curve:.2?}");
    for band in bands.iter().filter(|band| band.positions > 0) {
        let positions = band.positions;
        let predicted = 100.0 * band.predicted / f64::from(positions);
        let scored = 100.0 * band.scored / f64::from(positions);
        println!("  predicted {predicted:3.0}%, scored {scored:3.0}% in {positions} positions");
    }
}
