//! A list or a form on the left, and a preview on the right.

use ratatui::layout::Rect;

use super::{centred, cut_bottom, cut_left, cut_right, cut_top, inset};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Split {
    /// The rows above the list, for a logo or a search field.
    pub head: Rect,
    pub list: Rect,
    /// Empty in a narrow window.
    pub preview: Rect,
    pub caption: Rect,
}

impl Split {
    const GAP: u16 = 3;
    const NARROWEST_PREVIEW: u16 = 24;
    const CAPTION: u16 = 4;

    /// Gives the left side its width, and centres a head and a list of these heights in it.
    pub fn new(body: Rect, width: u16, head: u16, list: u16) -> Split {
        // Past this, the preview would only drift away from its list.
        let height = body.height.min(22 + body.height.saturating_sub(22) * 2 / 3);
        let area = centred(inset(body, 1, 0), width + Self::GAP + height * 9 / 4, height);
        let (mut left, mut right) = cut_left(area, width);
        right = cut_left(right, Self::GAP).1;
        if right.width < Self::NARROWEST_PREVIEW {
            (left, right) = (centred(area, width, area.height), Rect::default());
        }
        let head = if left.height >= head + list.min(10) { head } else { 0 };
        let (head, list) = cut_top(centred(left, width, head.saturating_add(list)), head);
        let (preview, caption) = cut_bottom(right, Self::CAPTION);
        Split { head, list, preview, caption }
    }
}

/// The parts of one row of a form: `label   ◂ value ▸`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FormRow {
    pub label: Rect,
    pub less: Rect,
    pub value: Rect,
    pub more: Rect,
}

impl FormRow {
    pub const WIDTH: u16 = 40;

    pub fn of(row: Rect) -> FormRow {
        let (label, rest) = cut_left(cut_left(row, 2).1, row.width * 2 / 5);
        let (less, rest) = cut_left(rest, 2);
        let (value, more) = cut_right(rest, 3);
        FormRow { label, less, value, more }
    }
}
