//! Tidying up on Ctrl-C, a hang-up or a request to terminate.

/// The exit status that shells give an interrupted program.
pub const INTERRUPTED: i32 = 130;

/// Handles each of those signals, unless the program was started with it ignored, as by `nohup`.
#[cfg(unix)]
#[expect(unsafe_code, reason = "std cannot ask whether a signal is ignored")]
pub fn on_interrupt(handler: fn()) {
    let is_ignored = |&signal: &libc::c_int| {
        // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only reads.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut action);
            action.sa_sigaction == libc::SIG_IGN
        }
    };
    let signals = [libc::SIGINT, libc::SIGHUP, libc::SIGTERM];
    let ignored: Vec<_> = signals.into_iter().filter(is_ignored).collect();
    ctrlc::set_handler(handler).ok();
    for signal in ignored {
        // SAFETY: ignoring a signal runs no code.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
}

#[cfg(not(unix))]
pub fn on_interrupt(handler: fn()) {
    ctrlc::set_handler(handler).ok();
}
