//! Turns a file's bytes into text, whichever encoding it was saved in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How much of a file is looked at to tell its encoding.
const SAMPLE: usize = 16 * 1024;

/// Bytes that are valid UTF-8 are taken as that, since many files declare what they once were.
pub(super) fn decode(bytes: Vec<u8>) -> String {
    let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
    if let Some(encoding) = marked.or_else(|| unmarked_utf16(&bytes)) {
        return encoding.decode(&bytes).0.into_owned();
    }
    let declared = declared(&bytes);
    let bytes = match String::from_utf8(bytes) {
        Ok(text) if !declared.is_some_and(|declared| is_by_chance(&text, declared)) => return text,
        Ok(text) => text.into_bytes(),
        Err(error) if is_damaged_utf8(error.as_bytes()) => {
            return String::from_utf8_lossy(error.as_bytes()).into_owned();
        }
        Err(error) => error.into_bytes(),
    };
    declared.unwrap_or_else(|| guess(&bytes)).decode_without_bom_handling(&bytes).0.into_owned()
}

/// A few Chinese characters may also be valid UTF-8, though only for letters of other scripts.
fn is_by_chance(text: &str, declared: &'static Encoding) -> bool {
    !declared.is_single_byte() && text.chars().all(|c| c.len_utf8() <= 2)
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
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    const GOOD_FOR_EACH_BAD: usize = 8;
    let (good, bad) = bytes.utf8_chunks().fold((0, 0), |(good, bad), chunk| {
        let wide = chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        (good + wide, bad + chunk.invalid().len())
    });
    good >= bad * GOOD_FOR_EACH_BAD
}

/// The encoding that SGF's `CA` names, unless it is Unicode, which the bytes show for themselves.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let at = bytes.windows(3).take(SAMPLE).position(|name| name.eq_ignore_ascii_case(b"CA["))?;
    let label = bytes[at + 3..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|encoding| encoding.output_encoding() != UTF_8)
}

/// The detector needs a fair amount of text. A name or two are told apart by the shape of their
/// bytes instead, among the encodings that players' files come in.
fn guess(bytes: &[u8]) -> &'static Encoding {
    const ENOUGH_DIFFERENT_BYTES: usize = 48;
    let sample = sample(bytes);
    let different = (0x80..=0xff).filter(|byte| sample.contains(byte)).count();
    let by_shape = (different < ENOUGH_DIFFERENT_BYTES).then(|| double_byte(&sample)).flatten();
    is_western(&sample).then_some(WINDOWS_1252).or(by_shape).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, true);
        detector.guess(None, Utf8Detection::Deny)
    })
}

/// The first words that are not ASCII. No byte below `0` is ever part of a longer character.
fn sample(bytes: &[u8]) -> Vec<u8> {
    let mut sample = Vec::new();
    for word in bytes.split(|&byte| byte < b'0' || byte == b';').filter(|word| !word.is_ascii()) {
        sample.push(b' ');
        sample.extend(word.iter().take(SAMPLE));
        if sample.len() >= SAMPLE {
            break;
        }
    }
    sample.push(b' ');
    sample
}

/// Whether all that is not ASCII is accented letters and apostrophes, a few at a time within words.
fn is_western(sample: &[u8]) -> bool {
    const APOSTROPHE: u8 = 0x92;
    let runs: Vec<_> = sample.chunk_by(|one, other| one.is_ascii() == other.is_ascii()).collect();
    runs.windows(3).step_by(2).all(|runs| {
        let after_letter = runs[0].last().is_some_and(u8::is_ascii_alphabetic);
        let in_word = after_letter || runs[2].first().is_some_and(u8::is_ascii_lowercase);
        match runs[1] {
            [0xc0..=0xff] => true,
            [APOSTROPHE] => after_letter,
            letters => in_word && letters.len() <= 3 && letters.iter().all(|&byte| byte >= 0xc0),
        }
    })
}

/// Chinese read as Japanese gives half-width kana, which Japanese names do not have.
fn double_byte(sample: &[u8]) -> Option<&'static Encoding> {
    let is_odd = |c| matches!(c, '\u{ff61}'..='\u{ff9f}' | '\u{e000}'..='\u{f8ff}');
    let is_common_chinese = sample
        .split(u8::is_ascii)
        .all(|run| run.len().is_multiple_of(2) && run.iter().all(|&byte| byte >= 0xa1));
    let candidates = if is_common_chinese { [GBK, SHIFT_JIS] } else { [SHIFT_JIS, GBK] };
    candidates.into_iter().find(|encoding| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(sample);
        text.is_some_and(|text| !text.contains(is_odd))
    })
}
