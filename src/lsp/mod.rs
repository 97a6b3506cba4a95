//! The language server. With `cli`, the only part that touches the outside.
//!
//! One thread answers the editor, in order. Each edit starts a [`job`] that compiles the file and
//! prices its bets on other threads, and the next edit calls that job off.
#![allow(clippy::disallowed_methods)]

mod analysis;
mod completion;
mod diagnostics;
mod document;
mod files;
mod highlight;
mod hints;
mod hover;
mod job;
mod position;
mod pricing;
mod requests;
mod server;

use std::io::{self, ErrorKind};
use std::sync::mpsc::{self, Sender};

use lsp_server::Message;

use files::ReadFile;
use server::Server;

/// The compiler recurses as deep as the language's limits allow.
const STACK: usize = 16 << 20;

enum Event {
    Message(Message),
    Garbled,
    /// A job has something new.
    Progress,
    Hangup,
}

/// Serves one editor on standard input and output. Gives whether it asked for the shutdown.
pub(crate) fn serve(read_file: ReadFile) -> io::Result<bool> {
    let (sender, events) = mpsc::channel();
    let listener = sender.clone();
    std::thread::Builder::new().spawn(move || listen(&listener))?;
    let run = move || Server::new(read_file, sender).run(&events);
    match std::thread::Builder::new().stack_size(STACK).spawn(run)?.join() {
        Ok(Err(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        Ok(outcome) => outcome,
        Err(panic) => std::panic::resume_unwind(panic),
    }
}

fn listen(events: &Sender<Event>) {
    let mut input = io::stdin().lock();
    loop {
        let event = match Message::read(&mut input) {
            Ok(Some(message)) => Event::Message(message),
            Err(error) if error.kind() == ErrorKind::InvalidData => Event::Garbled,
            Ok(None) | Err(_) => Event::Hangup,
        };
        let is_last = matches!(event, Event::Hangup);
        if events.send(event).is_err() || is_last {
            return;
        }
    }
}
