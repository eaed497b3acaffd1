//! The two ways to run the page: `serve`, and one static file.

use std::fs;
use std::net::SocketAddr;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use tokio::net::TcpListener;

use crate::cli::failure::{Done, Failure, reason};
use crate::cli::session::Session;
use crate::cli::site::{MOST_THREADS, Site};
use crate::cli::{args, lang, server};
use crate::rules::Rules;
use crate::web;

pub fn serve(session: &mut Session, rules: &Rules, args: &args::Serve) -> Done {
    let address = SocketAddr::new(args.host, args.port);
    let failed = |error| {
        let (address, reason) = (address.to_string(), reason(&error));
        Failure::Other(t!(
            lang(),
            "serve-failed",
            address = address,
            reason = reason
        ))
    };
    let runtime = tokio::runtime::Builder::new_current_thread()
        .max_blocking_threads(MOST_THREADS)
        .enable_all()
        .build()
        .map_err(failed)?;
    let listener = runtime
        .block_on(TcpListener::bind(address))
        .map_err(failed)?;
    let bound = listener.local_addr().map_err(failed)?;
    session.console.print(format!("http://{bound}/\n"))?;
    session.console.flush()?;
    runtime.block_on(server::run(listener, Site::new(rules)))
}

pub fn static_page(session: &mut Session, rules: &Rules, module: &Path) -> Done {
    let path = module.join("kta_bg.wasm.gz");
    let wasm = BASE64_STANDARD.encode(fs::read(&path).map_err(Failure::io("read", &path))?);
    let glue = session.reader.text(&module.join("kta.js"))?;
    session
        .console
        .print(web::static_page(&glue, &wasm, rules))?;
    session.finish(None)
}
