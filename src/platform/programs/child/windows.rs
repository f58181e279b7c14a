//! A process in a job object. However the lab dies, Windows closes the job and ends its processes.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::os::windows::io::AsHandle;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};
use windows_sys::Win32::System::Diagnostics::Debug::{GetErrorMode, SEM_NOGPFAULTERRORBOX, SetErrorMode};
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

pub struct Running(Box<dyn ChildWrapper>);

impl Running {
    pub fn start(command: Command) -> io::Result<Self> {
        // The process inherits this mode. Without it, a crash would wait on a dialog and count as a timeout.
        // SAFETY: both calls only pass flags.
        unsafe { SetErrorMode(GetErrorMode() | SEM_NOGPFAULTERRORBOX) };
        let mut command = CommandWrap::from(command);
        command.wrap(CreationFlags(CREATE_NO_WINDOW)).wrap(KillOnDrop).wrap(JobObject).spawn().map(Self)
    }

    /// It shares the lab's console, and so its keys and its Ctrl+C.
    pub fn start_in_the_terminal(command: Command) -> io::Result<Self> {
        CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn().map(Self)
    }

    /// Windows has no signal for this. Ctrl+C reaches the process through the console.
    pub fn ask_to_end(&self) {}

    pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout, ChildStderr)> {
        Some((self.0.stdin().take()?, self.0.stdout().take()?, self.0.stderr().take()?))
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        // This asks the process itself. The job would also wait for everything that the process started.
        self.0.inner_mut().try_wait().ok()?
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Each of these fails only if the process has ended already.
        self.0.start_kill().ok();
        self.0.inner_mut().wait().ok();
    }
}

pub fn duplicate(stream: impl AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}

/// It is a plain pipe here, so a program in C or Lua must flush each line itself.
pub fn line_buffered_pipe() -> io::Result<(PipeReader, PipeWriter)> {
    io::pipe()
}
