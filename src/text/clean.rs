//! Makes any text safe to print, and fits it into columns.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The text on one line, without anything that a terminal would obey.
pub(crate) fn clean(text: impl AsRef<str>) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let chars = text.as_ref().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    chars.filter(|&c| !c.is_control() && !reorders(c)).collect()
}

/// The columns that the text takes.
pub(crate) fn width(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

/// The text, cut short with an ellipsis if it is wider than `columns`.
pub(crate) fn fit(text: &str, columns: u16) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let mut used = 1;
    let kept = text.graphemes(true).take_while(|grapheme| {
        used += usize::from(width(grapheme));
        used <= usize::from(columns)
    });
    kept.collect::<String>().trim_end().to_owned() + if columns > 0 { "…" } else { "" }
}

/// Breaks text into lines of at most `columns`: at spaces, or between Chinese characters.
pub(crate) fn wrap(text: &str, columns: u16) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines().map(clean) {
        let mut line = String::new();
        for word in words(&paragraph, columns) {
            if !line.is_empty() && width(&line).saturating_add(width(word.trim_end())) > columns {
                lines.push(line.trim_end().to_owned());
                line.clear();
            }
            line += word;
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}

/// The pieces that stay together on a line. Closing punctuation never starts one.
fn words(text: &str, columns: u16) -> Vec<&str> {
    let mut words = Vec::new();
    let (mut start, mut may_break) = (0, false);
    for (index, grapheme) in text.grapheme_indices(true) {
        let wide = width(grapheme) > 1;
        let clings = grapheme == " " || "，。；：、！？）”".contains(grapheme);
        let overflows = width(&text[start..index + grapheme.len()]) > columns && grapheme != " ";
        if index > start && (overflows || (!clings && (may_break || wide))) {
            words.push(&text[start..index]);
            start = index;
        }
        may_break = grapheme == " " || (wide && grapheme != "（");
    }
    words.push(&text[start..]);
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_line_breaks_do_not_survive_cleaning() {
        assert_eq!(clean("A\x1b[2Jnn\u{9b}\x07\nB\u{202e}o"), "A[2Jnn Bo");
    }

    #[test]
    fn a_long_name_is_cut_between_characters() {
        assert_eq!(fit("中村茂名人", 6), "中村…");
        assert_eq!(fit("Ann", 3), "Ann");
        assert_eq!(fit("Ann", 0), "");
    }

    #[test]
    fn english_breaks_at_spaces_and_chinese_before_no_punctuation() {
        assert_eq!(wrap("five in a row wins", 9), ["five in a", "row wins"]);
        assert_eq!(wrap("连成五子，获胜", 8), ["连成五", "子，获胜"]);
        assert_eq!(wrap("abcdefgh", 3), ["abc", "def", "gh"]);
    }
}
