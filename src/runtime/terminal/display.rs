//! Frames on their way through ratatui's `Terminal`.

use std::io::{self, Write};

use ratatui::Terminal;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;

use super::backend::{AlignedBackend, is_blank};

/// So many changed cells are taken for a new screen.
const NEW_SCREEN: usize = 400;

pub(super) struct Display<W: Write> {
    terminal: Terminal<AlignedBackend<W>>,
    /// The last frame. Empty if the terminal may show anything.
    shown: Buffer,
}

impl<W: Write> Display<W> {
    pub fn new(out: W) -> io::Result<Self> {
        Ok(Display { terminal: Terminal::new(AlignedBackend::new(out))?, shown: Buffer::default() })
    }

    /// Has the next frame written whole.
    pub fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    pub fn draw(&mut self, screen: impl Widget, window: Rect) -> io::Result<()> {
        self.terminal.backend_mut().size = window.as_size();
        self.terminal.autoresize()?;
        self.terminal.get_frame().render_widget(screen, window);
        let next = self.terminal.current_buffer_mut();
        // Blanks that look alike become equal, though none to a cell that was never written.
        for cell in next.content.iter_mut().filter(|cell| is_blank(cell)) {
            cell.fg = Color::Black;
            cell.modifier = Modifier::empty();
        }
        // Block characters overhang their cells in some fonts, so a new screen starts clean.
        if self.shown.area != window || self.shown.diff_iter(next).count() > NEW_SCREEN {
            self.terminal.clear()?;
        }
        self.shown.clone_from(self.terminal.apply_buffer()?.buffer);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Seek};

    use ratatui::style::Stylize;
    use ratatui::text::Span;

    use super::*;

    /// What the second frame costs.
    fn after(first: Span, second: Span) -> String {
        let mut file = tempfile::tempfile().unwrap();
        let mut display = Display::new(file.try_clone().unwrap()).unwrap();
        display.draw(first, Rect::new(0, 0, 8, 1)).unwrap();
        let start = file.stream_position().unwrap();
        assert!(start >= 8, "the first frame is written whole");
        display.draw(second, Rect::new(0, 0, 8, 1)).unwrap();
        let mut written = String::new();
        file.seek(io::SeekFrom::Start(start)).unwrap();
        file.read_to_string(&mut written).unwrap();
        written
    }

    #[test]
    fn a_frame_that_looks_the_same_costs_no_bytes() {
        assert_eq!(after("a ● b".into(), "a ● b".into()), "");
        assert_eq!(after("  ".red(), "  ".blue().bold()), "");
    }

    #[test]
    fn the_cursor_is_placed_anew_after_a_stone() {
        assert_eq!(after("abcd".into(), "x●yz".into()), "\x1b[1;1Hx●\x1b[3Gyz");
    }

    #[test]
    fn both_halves_of_a_wide_character_are_painted_over() {
        assert!(after("黑x".on_red(), ". x".on_red()).ends_with(". "));
    }
}
