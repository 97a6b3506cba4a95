//! Timing, and running the binary.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const BINARY: &str = env!("CARGO_BIN_EXE_baccarat-spec");

/// The best of several runs, in seconds.
pub fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let started = Instant::now();
        std::hint::black_box(work());
        started.elapsed().as_secs_f64()
    };
    (0..runs).map(time).fold(f64::INFINITY, f64::min)
}

/// One run of the binary.
pub struct Job<'a> {
    pub folder: &'a Path,
    pub arguments: String,
    pub threads: usize,
}

impl Job<'_> {
    /// Runs it under `wrapper`, and gives what it printed. `None` if the wrapper is not installed.
    fn run(&self, wrapper: &[&str]) -> Option<(String, String)> {
        let mut words = wrapper.iter().copied().chain([BINARY]).chain(self.arguments.split(' '));
        let mut command = Command::new(words.next()?);
        command
            .args(words)
            .current_dir(self.folder)
            .env("RAYON_NUM_THREADS", self.threads.to_string());
        let output = command.stdin(Stdio::null()).output().ok()?;
        let [stdout, stderr] = [&output.stdout, &output.stderr]
            .map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        assert!(
            matches!(output.status.code(), Some(0 | 1)),
            "`{}` failed: {stderr}",
            self.arguments
        );
        Some((stdout, stderr))
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.run(&[]).unwrap().0).unwrap()
    }

    pub fn seconds(&self, runs: usize) -> f64 {
        best_of(runs, || self.run(&[]))
    }

    /// Needs GNU time.
    pub fn megabytes(&self) -> Option<f64> {
        let kilobytes: f64 = self.run(&["time", "-f", "%M"])?.1.lines().last()?.parse().ok()?;
        Some(kilobytes * 1024.0 / 1e6)
    }

    /// Needs valgrind.
    pub fn instructions(&self) -> Option<f64> {
        let (_, report) =
            self.run(&["valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null"])?;
        report.lines().find_map(|line| line.split_once("Collected :")?.1.trim().parse().ok())
    }
}

/// A line of the Markdown table that the benchmark prints.
pub fn row(work: &str, measured: &str, ratio: &str, target: &str) {
    println!("| {work} | {measured} | {ratio} | {target} |");
}

pub fn or_unmeasured(figure: Option<f64>, unit: &str) -> String {
    figure.map_or("not measured".into(), |figure| format!("{figure:.1} {unit}"))
}
