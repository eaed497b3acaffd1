//! Answers the server's requests, and works only for visitors who are still waiting.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hyper::body::Incoming;
use hyper::header::{ACCEPT_LANGUAGE, ALLOW, CONTENT_TYPE, HeaderName, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};
use tokio::sync::Semaphore;

use crate::rules::Rules;
use crate::web::Visit;

/// Requests beyond this many wait for their turn.
const AT_ONCE: usize = 8;
/// Room for those, and for abandoned work that has not stopped yet.
pub const MOST_THREADS: usize = 4 * AT_ONCE;

/// Gives HTML, or nothing if the visit is abandoned.
type Render = fn(&Visit<'_>) -> Option<String>;

pub struct Site {
    rules: Arc<Rules>,
    turns: Semaphore,
}

impl Site {
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: Arc::new(rules.clone()),
            turns: Semaphore::new(AT_ONCE),
        }
    }

    pub async fn respond(&self, request: Request<Incoming>) -> Response<String> {
        let render: Render = match request.uri().path() {
            "/" => |visit| visit.page(),
            "/answer" => |visit| visit.answer(),
            _ => return empty(StatusCode::NOT_FOUND),
        };
        if ![Method::GET, Method::HEAD].contains(request.method()) {
            let response = empty(StatusCode::METHOD_NOT_ALLOWED);
            return with_header(response, ALLOW, "GET,HEAD");
        }
        let languages = request.headers().get(ACCEPT_LANGUAGE);
        let languages = languages.and_then(|value| value.to_str().ok());
        let job = Job {
            render,
            query: request.uri().query().unwrap_or_default().into(),
            languages: languages.unwrap_or_default().into(),
            rules: self.rules.clone(),
            abandoned: Arc::default(),
        };
        match self.run(job).await {
            Some(html) => with_header(
                Response::new(html),
                CONTENT_TYPE,
                "text/html; charset=utf-8",
            ),
            None => empty(StatusCode::INTERNAL_SERVER_ERROR),
        }
    }

    /// When the connection closes, hyper drops this future, which gives up its turn at once.
    async fn run(&self, job: Job) -> Option<String> {
        let _turn = self.turns.acquire().await.ok()?;
        let _waiting = SetOnDrop(job.abandoned.clone());
        tokio::task::spawn_blocking(|| job.run()).await.ok()?
    }
}

/// The work of one request.
struct Job {
    render: Render,
    query: String,
    languages: String,
    rules: Arc<Rules>,
    /// Set once nobody waits for the answer.
    abandoned: Arc<AtomicBool>,
}

impl Job {
    fn run(self) -> Option<String> {
        let visit = Visit {
            query: &self.query,
            rules: &self.rules,
            languages: &self.languages,
            abandoned: &self.abandoned,
        };
        // With a thread of its own, a heavy request cannot fill a pool that the others wait for.
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(1)
            .build()
            .ok()?;
        pool.install(|| (self.render)(&visit))
    }
}

struct SetOnDrop(Arc<AtomicBool>);

impl Drop for SetOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

fn empty(status: StatusCode) -> Response<String> {
    let mut response = Response::default();
    *response.status_mut() = status;
    response
}

fn with_header(
    mut response: Response<String>,
    name: HeaderName,
    value: &'static str,
) -> Response<String> {
    response
        .headers_mut()
        .insert(name, HeaderValue::from_static(value));
    response
}
