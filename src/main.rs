fn main() -> std::process::ExitCode {
    kta::run_program()
}
