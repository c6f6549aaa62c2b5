//! Reads a file within the size limit, and writes one so that it is whole or not there at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{ReadError, limits};

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    const MOST: u64 = limits::FILE_MIB << 20;
    let file = File::open(path).map_err(ReadError::Io)?;
    let length = file.metadata().map_err(ReadError::Io)?.len();
    if length > MOST {
        return Err(ReadError::TooLarge);
    }
    // A pipe or a device has no length, and may have no end.
    let mut bytes = Vec::with_capacity(length as usize + 1);
    file.take(MOST + 1).read_to_end(&mut bytes).map_err(ReadError::Io)?;
    if bytes.len() as u64 > MOST { Err(ReadError::TooLarge) } else { Ok(bytes) }
}

/// What to do when the file is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overwrite {
    Allow,
    /// Fail with [`ErrorKind::AlreadyExists`].
    Refuse,
}

/// Writes all of the file or, whatever happens, none of it. A link is followed, not replaced.
pub(crate) fn write_file(path: &Path, bytes: &[u8], overwrite: Overwrite) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let mut staged = Staged::new(path.parent().ok_or(ErrorKind::IsADirectory)?, bytes)?;
    staged.commit(&path, overwrite)
}

/// Bytes that are safely on the disk under a temporary name, and vanish unless committed.
pub(crate) struct Staged {
    file: Option<NamedTempFile>,
    folder: PathBuf,
}

impl Staged {
    /// How the temporary names begin.
    pub const PREFIX: &str = ".qipan-tmp-";

    pub fn new(folder: &Path, bytes: &[u8]) -> io::Result<Self> {
        // Made as any other file is, so that the user's umask decides who may read it.
        let create = |path: &Path| File::create_new(path);
        let mut file = tempfile::Builder::new().prefix(Self::PREFIX).make_in(folder, create)?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        Ok(Staged { file: Some(file), folder: folder.to_owned() })
    }

    /// Gives the bytes a name in the same folder. If that fails, another may be tried.
    pub fn commit(&mut self, path: &Path, overwrite: Overwrite) -> io::Result<()> {
        let old = fs::metadata(path).ok().filter(|_| overwrite == Overwrite::Allow);
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        let file = self.file.take().ok_or(ErrorKind::NotFound)?;
        if let Some(old) = old.filter(fs::Metadata::is_file) {
            // Some file systems have no permissions to keep.
            let _ = file.as_file().set_permissions(old.permissions());
        }
        let named = match overwrite {
            Overwrite::Allow => file.persist(path),
            Overwrite::Refuse => file.persist_noclobber(path),
        };
        named.map(drop).map_err(|failure| {
            self.file = Some(failure.file);
            failure.error
        })
    }
}

/// Makes the new name last through a power cut, where the system allows.
impl Drop for Staged {
    fn drop(&mut self) {
        if self.file.is_none() {
            let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
        }
    }
}
