//! Bars and pillars, to an eighth of a cell where the terminal has the blocks for it.

use ratatui::layout::Rect;

use crate::config::Role;
use crate::ui::canvas::Canvas;

const FROM_BELOW: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const FROM_LEFT: [&str; 9] = [" ", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"];

/// The edge of its area that a bar grows from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Base {
    Left,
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
    let length = if base == Base::Left { area.width } else { area.height };
    let eighths = (share * f64::from(length) * 8.0).round() as usize;
    for at in area.positions() {
        let from_base = match base {
            Base::Left => at.x - area.x,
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
            (_, Base::Left) => (FROM_LEFT[filled], canvas.on(ink, ground)),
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
