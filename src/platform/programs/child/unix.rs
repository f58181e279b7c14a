//! A process in a group whose leader waits on a pipe from the lab.
//!
//! However the lab dies, the pipe closes and the leader ends the group. No signal handler in the lab could
//! do that after SIGKILL.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process_group};

pub struct Running {
    child: Child,
    group: Group,
}

impl Running {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let group = Group::new()?;
        command.process_group(group.leader.id() as i32);
        #[cfg(target_os = "linux")]
        // SAFETY: between fork and exec this makes one system call, and neither allocates nor locks.
        unsafe {
            command.pre_exec(|| Ok(rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?));
        }
        Ok(Self { child: command.spawn()?, group })
    }

    /// Its group is not the terminal's, so the system would stop it when it read a key. That rule holds only for a
    /// process's controlling terminal, so it gives that up, and reads the same terminal as a plain file.
    pub fn start_in_the_terminal(mut command: Command) -> io::Result<Self> {
        if let Ok(terminal) = File::open("/dev/tty") {
            // SAFETY: between fork and exec this makes one system call, and neither allocates nor locks.
            unsafe {
                command.pre_exec(move || {
                    libc::ioctl(terminal.as_raw_fd(), libc::TIOCNOTTY as _);
                    Ok(())
                });
            }
        }
        Self::start(command)
    }

    pub fn ask_to_end(&self) {
        kill_process_group(Pid::from_child(&self.group.leader), Signal::TERM).ok();
    }

    pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout, ChildStderr)> {
        Some((self.child.stdin.take()?, self.child.stdout.take()?, self.child.stderr.take()?))
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok()?
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Each of these fails only if the process has ended already.
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

struct Group {
    leader: Child,
}

impl Group {
    fn new() -> io::Result<Self> {
        // The script is fixed, so this shell never sees any text of the user's.
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "trap '' TERM; read line; kill -s KILL 0"]).env_clear().process_group(0);
        Ok(Self { leader: shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()? })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // The leader has not been waited for, so the group's number is still ours.
        kill_process_group(Pid::from_child(&self.leader), Signal::KILL).ok();
        self.leader.wait().ok();
    }
}

pub fn duplicate(stream: impl AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

/// The end to read, and the end to write. It is a pseudo-terminal, because C, Lua and others keep their lines
/// back until a buffer is full if they write to a plain pipe.
pub fn line_buffered_pipe() -> io::Result<(impl Read + Send + 'static, File)> {
    let (mut ours, mut theirs) = (0, 0);
    let mut size = libc::winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: every pointer is to a live value or null, and the two descriptors are new, so nothing else owns them.
    let [ours, theirs] = unsafe {
        if libc::openpty(&mut ours, &mut theirs, std::ptr::null_mut(), std::ptr::null_mut(), &raw mut size)
            != 0
        {
            return Err(io::Error::last_os_error());
        }
        // The bytes are to come through as they are, with no `\r` added.
        let mut settings = std::mem::zeroed();
        if libc::tcgetattr(theirs, &mut settings) == 0 {
            libc::cfmakeraw(&mut settings);
            libc::tcsetattr(theirs, libc::TCSANOW, &settings);
        }
        [ours, theirs].map(|end| OwnedFd::from_raw_fd(end))
    };
    // Unlike these two, their copies are not inherited by other programs.
    Ok((PseudoTerminal(duplicate(ours)?), duplicate(theirs)?))
}

struct PseudoTerminal(File);

impl Read for PseudoTerminal {
    /// Linux reports the end as an error.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0
            .read(buffer)
            .or_else(|error| if error.raw_os_error() == Some(libc::EIO) { Ok(0) } else { Err(error) })
    }
}
