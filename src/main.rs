fn main() -> std::process::ExitCode {
    kta::cli::main()
}
