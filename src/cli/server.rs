//! Keeps the server's connections, so that idle ones never shut a visitor out.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;

use super::site::Site;

/// How long a connection may stay silent, or take over sending a request.
const PATIENCE: Duration = Duration::from_secs(10);
/// Past this many connections, each new one takes the place of the oldest that is idle.
const MOST_CONNECTIONS: usize = 512;
/// How long to wait for room when no connection is idle.
const PAUSE: Duration = Duration::from_millis(50);

struct Connection {
    task: JoinHandle<()>,
    /// Whether a whole request has come, and is not answered yet.
    is_busy: Arc<AtomicBool>,
}

impl Connection {
    fn open(stream: TcpStream, site: Arc<Site>) -> Self {
        let is_busy = Arc::<AtomicBool>::default();
        let task = tokio::spawn(answer_requests(stream, site, is_busy.clone()));
        Self { task, is_busy }
    }

    fn is_idle(&self) -> bool {
        !self.is_busy.load(Ordering::Relaxed)
    }

    async fn close(self) {
        self.task.abort();
        self.task.await.ok();
    }
}

async fn answer_requests(stream: TcpStream, site: Arc<Site>, is_busy: Arc<AtomicBool>) {
    let service = service_fn(|request| async {
        is_busy.store(true, Ordering::Relaxed);
        let response = site.respond(request).await;
        is_busy.store(false, Ordering::Relaxed);
        Ok::<_, Infallible>(response)
    });
    // An error here is a visitor who has left or timed out.
    http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .serve_connection(TokioIo::new(stream), service)
        .await
        .ok();
}

/// Serves until the program is stopped.
pub async fn run(listener: TcpListener, site: Site) -> ! {
    let site = Arc::new(site);
    let mut connections = VecDeque::<Connection>::new();
    loop {
        connections.retain(|connection| !connection.task.is_finished());
        if connections.len() >= MOST_CONNECTIONS {
            make_room(&mut connections).await;
            continue;
        }
        match listener.accept().await {
            Ok((stream, _)) => connections.push_back(Connection::open(stream, site.clone())),
            // The usual cause is that the process may open no more files.
            Err(_) => make_room(&mut connections).await,
        }
        // A request that has already come is read before its connection can be judged idle.
        tokio::task::yield_now().await;
    }
}

async fn make_room(connections: &mut VecDeque<Connection>) {
    let oldest_idle = connections.iter().position(Connection::is_idle);
    match oldest_idle.and_then(|at| connections.remove(at)) {
        Some(connection) => connection.close().await,
        None => tokio::time::sleep(PAUSE).await,
    }
}
