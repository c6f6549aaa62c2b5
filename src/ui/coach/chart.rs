//! The bars of graphs and the evaluation bar, to an eighth of a cell where the terminal has the blocks for it.

use ratatui::layout::Rect;

use crate::config::Role;
use crate::layout::inset;
use crate::ui::canvas::Canvas;

const FROM_BELOW: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// The edge of its area that a bar grows from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Base {
    Bottom,
    Top,
}

/// Fills this share of the area with `ink`, and the rest with `ground`.
pub(super) fn bar(
    canvas: &mut Canvas,
    area: Rect,
    base: Base,
    share: f64,
    [ink, ground]: [Role; 2],
) {
    let eighths = (share * f64::from(area.height) * 8.0).round() as usize;
    for at in area.positions() {
        let from_base = match base {
            Base::Bottom => area.bottom() - 1 - at.y,
            Base::Top => at.y - area.y,
        };
        let filled = eighths.saturating_sub(usize::from(from_base) * 8).min(8);
        let (glyph, style) = match (filled, base) {
            _ if canvas.look.is_mono() => (if filled >= 4 { "#" } else { " " }, canvas.ink(ink)),
            (0, _) => (" ", canvas.on(ink, ground)),
            (8, _) => (" ", canvas.on(ground, ink)),
            _ if !canvas.look.has_blocks() => {
                (" ", canvas.on(ink, if filled >= 4 { ink } else { ground }))
            }
            (_, Base::Bottom) => (FROM_BELOW[filled], canvas.on(ink, ground)),
            (_, Base::Top) => (FROM_BELOW[8 - filled], canvas.on(ground, ink)),
        };
        canvas.symbol(at.x, at.y, glyph, style);
    }
}

/// One column of an area.
pub(super) fn column(area: Rect, x: u16) -> Rect {
    Rect { x, width: 1, ..area }
}

/// The evaluation bar: the first side's share from the left, across the middle of two rows.
pub(super) fn gauge(
    canvas: &mut Canvas,
    area: Rect,
    share: f64,
    (inks, ground): ([Role; 2], Role),
) {
    canvas.fill(area, canvas.on(Role::Text, ground));
    let track = inset(area, 1, 0);
    let border = track.x + (share * f64::from(track.width)).round() as u16;
    for at in track.positions() {
        let side = usize::from(at.x >= border);
        let halves = if canvas.look.has_blocks() { ["▄", "▀"] } else { [["#", "-"][side]; 2] };
        let glyph = halves[usize::from(at.y > area.y)];
        canvas.symbol(at.x, at.y, glyph, canvas.on(inks[side], ground));
    }
}
