//! Keeps what audio libraries print off the screen. ALSA alone writes dozens of lines to stderr.

use std::fs::File;
use std::os::fd::{AsFd, OwnedFd};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::{io, panic};

use rustix::stdio::dup2_stderr;

/// The real stderr, while the process's own leads nowhere.
static STDERR: Mutex<Option<OwnedFd>> = Mutex::new(None);

/// Discards everything written to stderr until it is dropped, or until any thread panics.
pub(super) struct Hush(());

impl Hush {
    pub fn begin() -> Hush {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                // Held, so that no new hush begins in the middle of the message.
                let mut kept = kept();
                restore(&mut kept);
                report(panic);
            }));
        });
        let mut kept = kept();
        if kept.is_none()
            && let Ok(real) = io::stderr().as_fd().try_clone_to_owned()
            && let Ok(nowhere) = File::options().write(true).open("/dev/null")
            && dup2_stderr(nowhere).is_ok()
        {
            *kept = Some(real);
        }
        Hush(())
    }
}

impl Drop for Hush {
    fn drop(&mut self) {
        end();
    }
}

pub(super) fn end() {
    restore(&mut kept());
}

fn restore(kept: &mut Option<OwnedFd>) {
    if let Some(real) = kept.take() {
        let _ = dup2_stderr(real);
    }
}

fn kept() -> MutexGuard<'static, Option<OwnedFd>> {
    STDERR.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::process::Command;
    use std::{env, thread};

    use super::*;

    /// The test runs itself again as a child, since a hush covers the whole process.
    #[test]
    fn a_hush_swallows_noise_but_not_a_panic() {
        const CHILD: &str = "QIPAN_HUSH_CHILD";
        if env::var_os(CHILD).is_some() {
            drop(Hush::begin());
            eprintln!("between hushes");
            let _hush = Hush::begin();
            eprintln!("library noise");
            panic!("the real message");
        }
        let mut child = Command::new(env::current_exe().unwrap());
        child.args([thread::current().name().unwrap(), "--exact", "--nocapture"]).env(CHILD, "1");
        let stderr = String::from_utf8(child.output().unwrap().stderr).unwrap();
        assert!(
            stderr.contains("between hushes") && stderr.contains("the real message"),
            "{stderr}"
        );
        assert!(!stderr.contains("library noise"), "{stderr}");
    }
}
