//! The two ways to run the page: `serve`, and one static file.

use std::fs;
use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::Html;
use axum::routing::get;
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::cli::args;
use crate::cli::failure::{Done, Failure};
use crate::cli::session::Session;
use crate::rules::Rules;
use crate::web;

/// Requests beyond this many wait for their turn.
const AT_ONCE: usize = 32;

type Render = fn(&str, &Rules, &str) -> String;

pub fn serve(session: &mut Session, rules: &Rules, args: &args::Serve) -> Done {
    let address = SocketAddr::new(args.host, args.port);
    let failed =
        |error| Failure::Other(format!("cannot serve on {address}: {error}; try --port 0"));
    let routes = Router::new()
        .route(
            "/",
            get(|rules, uri, headers| respond(web::served_page, rules, uri, headers)),
        )
        .route(
            "/answer",
            get(|rules, uri, headers| respond(web::respond, rules, uri, headers)),
        )
        .with_state(Arc::new(rules.clone()));
    let runtime = tokio::runtime::Builder::new_current_thread()
        .max_blocking_threads(AT_ONCE)
        .enable_all()
        .build();
    runtime.map_err(failed)?.block_on(async {
        let listener = tokio::net::TcpListener::bind(address)
            .await
            .map_err(failed)?;
        session.console.print(format!(
            "http://{}/\n",
            listener.local_addr().map_err(failed)?
        ))?;
        session.console.flush()?;
        axum::serve(listener, routes).await.map_err(failed)
    })
}

async fn respond(
    render: Render,
    State(rules): State<Arc<Rules>>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Html<String>, StatusCode> {
    let work = move || {
        let languages = headers
            .get(header::ACCEPT_LANGUAGE)
            .and_then(|value| value.to_str().ok());
        // With a thread of its own, a heavy request cannot fill a pool that the others wait for.
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(1)
            .build()
            .ok()?;
        Some(pool.install(|| {
            render(
                uri.query().unwrap_or_default(),
                &rules,
                languages.unwrap_or_default(),
            )
        }))
    };
    let page = tokio::task::spawn_blocking(work).await.ok().flatten();
    page.map(Html).ok_or(StatusCode::INTERNAL_SERVER_ERROR)
}

pub fn static_page(session: &mut Session, rules: &Rules, module: &Path) -> Done {
    let path = module.join("kta_bg.wasm");
    let wasm = BASE64_STANDARD.encode(fs::read(&path).map_err(Failure::io("read", &path))?);
    let glue = session.reader.text(&module.join("kta.js"))?;
    session
        .console
        .print(web::static_page(&glue, &wasm, rules))?;
    session.finish(None, false)
}
