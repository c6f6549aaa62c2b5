//! RenLib's .lib: a header, then a tree of moves on 15x15 in preorder, each a point and its flags.

mod read;
mod write;

pub(crate) use read::Library;
pub(crate) use write::{holds_marks, write};

use crate::game::Markup;
use crate::rules::Size;

pub(crate) const BOARD: Size = Size::square(15);
const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_LENGTH: usize = 20;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARK: u8 = 0x10;
const COMMENT: u8 = 0x08;
const START: u8 = 0x04;
const NO_MOVE: u8 = 0x02;
/// Two more bytes of flags follow, the high one first.
const EXTENDED: u8 = 0x01;
/// In the low one of those.
const BOARD_TEXT: u8 = 0x01;

/// It parts a comment's title from its body.
const TITLE_END: char = '\u{8}';
/// What a marked move has on its own point.
const MARKED: Markup = Markup::Triangle;

pub(crate) fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}
