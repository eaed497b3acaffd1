//! The server, also under load.
#![cfg(unix)]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use kta::{Rules, page_reply as respond};

use crate::support::{Folder, assert_holds};

const ORDINARY: &str = "GET /answer?attacker=40jv&defender=30jv HTTP/1.0\r\n\r\n";
const HALF_SENT: &str = "GET / HTTP/1.1\r\nHost: loc";

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(most_open_files: u32) -> Self {
        let script = format!("ulimit -n {most_open_files}; exec \"$0\" serve --port 0");
        Self::of(Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_kta")]))
    }

    fn of(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let url = lines.next().unwrap().unwrap();
        let address = url.trim_start_matches("http://").trim_end_matches('/');
        Self {
            process,
            address: address.into(),
        }
    }

    fn send(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// Everything up to the server's closing the connection. The timeout only ends a test that hangs.
fn read_to_close(mut stream: TcpStream) -> String {
    let timeout = Duration::from_secs(120);
    stream.set_read_timeout(Some(timeout)).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn the_server_gives_the_page_on_loopback_and_no_files() {
    let house = "modifiers.fortification = 40";
    let folder = Folder::with(&[("kta-rules.toml", house), ("secret.toml", "")]);
    let server = Server::of(&mut folder.command("serve --port 0"));
    let get = |path: &str| {
        let request = format!("GET {path} HTTP/1.0\r\nAccept-Language: fi\r\n\r\n");
        read_to_close(server.send(&request))
    };
    let battle = "attacker=40jv&defender=30jv&fortified=true";
    assert_holds(
        &get(&format!("/?{battle}")),
        &["200 OK", "<!DOCTYPE html>", "34,6"],
    );
    let rules = Rules::from_toml(house, "kta-rules.toml").unwrap();
    assert!(get(&format!("/answer?{battle}")).ends_with(&respond(battle, &rules, "fi")));
    assert_holds(&get("/secret.toml"), &["404"]);

    let port = server.address.strip_prefix("127.0.0.1:").unwrap();
    folder.refuses(&format!("serve --port {port}"), &["cannot serve"]);
}

#[test]
fn half_sent_requests_give_way_when_file_descriptors_run_out() {
    let server = Server::start(32);
    let _half_sent: Vec<_> = (0..100).map(|_| server.send(HALF_SENT)).collect();
    assert_holds(&read_to_close(server.send(ORDINARY)), &["200 OK"]);
}

#[test]
fn silent_half_sent_and_idle_connections_are_closed() {
    let server = Server::start(256);
    let silent = server.send("");
    let half_sent = server.send(HALF_SENT);
    let kept_alive = server.send("GET /answer HTTP/1.1\r\nHost: localhost\r\n\r\n");
    assert_eq!(read_to_close(silent), "");
    assert_eq!(read_to_close(half_sent), "");
    assert_holds(&read_to_close(kept_alive), &["200 OK"]);
}

#[test]
fn abandoned_requests_give_up_their_turns() {
    let server = Server::start(256);
    let heavy = "GET /answer?attacker=0-49jv&defender=0-49jv&do=simulate HTTP/1.0\r\n\r\n";
    let abandoned: Vec<_> = (0..80).map(|_| server.send(heavy)).collect();
    drop(abandoned);
    assert_holds(&read_to_close(server.send(ORDINARY)), &["200 OK"]);
}

#[test]
fn only_get_and_head_are_answered() {
    let server = Server::start(256);
    let head = read_to_close(server.send("HEAD / HTTP/1.0\r\n\r\n"));
    assert_holds(&head, &["200 OK", "text/html; charset=utf-8"]);
    assert!(head.ends_with("\r\n\r\n"));
    let post = read_to_close(server.send("POST / HTTP/1.0\r\n\r\n"));
    assert_holds(&post, &["405"]);
}
