//! Makes sure that an engine, and whatever it starts, ends when qipan does.

use std::process::{Child, Command};

/// A process group whose leader waits on a pipe from qipan, and kills the group when it closes.
///
/// The system closes the pipe however qipan ends, `kill -9` included. Linux's parent-death signal
/// would miss an engine behind a wrapper script, and other systems lack it. Being in a group of
/// its own also keeps the terminal's Ctrl-C from the engine.
pub(super) struct Group {
    leader: Option<Child>,
}

impl Group {
    /// Arranges for the command to start in a new group. With no `/bin/sh` it starts in none.
    #[cfg(unix)]
    pub fn around(command: &mut Command) -> Group {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut shell = Command::new("/bin/sh");
        shell
            .args(["-c", "trap '' HUP INT TERM TTIN TTOU; read line; kill -s KILL 0"])
            .env_clear()
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0);
        let leader = crate::children::spawn(&mut shell).ok();
        if let Some(leader) = &leader {
            command.process_group(leader.id().cast_signed());
        }
        Group { leader }
    }

    #[cfg(not(unix))]
    pub fn around(_: &mut Command) -> Group {
        Group { leader: None }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if let Some(leader) = &mut self.leader {
            #[cfg(unix)]
            {
                use rustix::process::{Pid, Signal, kill_process_group};
                let _ = kill_process_group(Pid::from_child(leader), Signal::KILL);
            }
            let _ = leader.wait();
        }
    }
}
