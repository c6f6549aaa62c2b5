//! What the coach keeps from one run to the next: proofs, and finished reviews.
//!
//! All of it can be worked out again. So the folder may be deleted at any time, a damaged entry
//! counts as missing, and a failure to write is ignored.

mod proofs;
mod reviews;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;

use proofs::ProofStore;
use reviews::ReviewFiles;
use sha2::{Digest, Sha256};

/// How many bytes of a hash stand before an entry, to show that it is whole.
const CHECK_BYTES: usize = 8;

/// A handle on the cache. Its clones share it, and the default one is only in memory.
#[derive(Clone, Default)]
pub(crate) struct CoachCache {
    pub(super) proofs: Arc<ProofStore>,
    pub(super) reviews: Option<ReviewFiles>,
}

impl CoachCache {
    /// The cache in this folder, which is not touched until the coach needs it.
    pub fn in_folder(folder: &Path) -> CoachCache {
        CoachCache {
            proofs: Arc::new(ProofStore::in_file(folder.join("proofs"))),
            reviews: Some(ReviewFiles::in_folder(folder.join("reviews"))),
        }
    }
}

/// The bytes with a check before them. The check covers the key too, so that an entry is never
/// taken for that of another key.
fn with_check(key: &[u8], bytes: &[u8]) -> Vec<u8> {
    let hash = Sha256::new()
        .chain_update(key)
        .chain_update(bytes)
        .finalize();
    [&hash[..CHECK_BYTES], bytes].concat()
}

/// The bytes that [`with_check`] was given, if the entry is whole and belongs to this key.
fn checked<'a>(key: &[u8], entry: &'a [u8]) -> Option<&'a [u8]> {
    let bytes = entry.get(CHECK_BYTES..)?;
    if with_check(key, bytes) != entry {
        return None;
    }
    Some(bytes)
}
