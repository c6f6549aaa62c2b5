//! Which encoding a file is in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// How much of a file is looked at. The detector takes a second for every few megabytes.
const SAMPLE: usize = 64 * 1024;

/// What SGF's `CA` names, or else what the detector says. A byte order mark overrules both.
pub(super) fn of(bytes: &[u8]) -> &'static Encoding {
    declared(bytes).unwrap_or_else(|| {
        let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end], false);
        detector.guess(None, Utf8Detection::Allow)
    })
}

/// A label that can be read as ASCII is not in UTF-16, whatever it says.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let at = bytes.windows(3).take(SAMPLE).position(|name| name.eq_ignore_ascii_case(b"CA["))?;
    let label = bytes[at + 3..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).map(Encoding::output_encoding)
}
