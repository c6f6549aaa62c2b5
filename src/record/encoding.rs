//! Turns a file's bytes into text, whichever encoding it was saved in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// How much of a file is looked at to tell its encoding.
const SAMPLE: usize = 16 * 1024;

/// Bytes that are valid UTF-8 are taken as that, since many files declare what they once were.
pub(super) fn decode(bytes: Vec<u8>) -> String {
    let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
    if let Some(encoding) = marked.or_else(|| unmarked_utf16(&bytes)) {
        return encoding.decode(&bytes).0.into_owned();
    }
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let bytes = error.as_bytes();
        let encoding = damaged_utf8(bytes).or_else(|| declared(bytes));
        encoding.unwrap_or_else(|| guess(bytes)).decode_without_bom_handling(bytes).0.into_owned()
    })
}

/// Records are mostly ASCII, so in UTF-16 every other byte is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let zeros = |from| sample.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find_map(|(from, encoding)| (zeros(from) * 4 > sample.len()).then_some(encoding))
}

/// UTF-8 that was cut off within a character, or has a few bad bytes among many good ones.
fn damaged_utf8(bytes: &[u8]) -> Option<&'static Encoding> {
    const GOOD_FOR_EACH_BAD: usize = 8;
    let (good, bad) = bytes.utf8_chunks().fold((0, 0), |(good, bad), chunk| {
        let wide = chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        (good + wide, bad + chunk.invalid().len())
    });
    (good >= bad * GOOD_FOR_EACH_BAD).then_some(UTF_8)
}

/// The encoding that SGF's `CA` names, unless that is one the bytes are known not to be in.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let at = bytes.windows(3).take(SAMPLE).position(|name| name.eq_ignore_ascii_case(b"CA["))?;
    let label = bytes[at + 3..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|encoding| encoding.output_encoding() != UTF_8)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&lines.flatten().copied().take(SAMPLE).collect::<Vec<_>>(), false);
    detector.guess(None, Utf8Detection::Deny)
}
