//! The real window, on a display of its own, driven by real key events. Needs `Xvfb` and `xdotool`.

#![cfg(all(feature = "game", target_os = "linux"))]

// It is a module too, so that it is formatted and linted.
#[path = "fixtures/failing_driver.rs"]
mod failing_driver;

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Command, Stdio};

/// A process that ends with the test, and the lines that it prints.
struct Running(Child, Lines<BufReader<ChildStdout>>);

impl Running {
    fn start(command: &mut Command) -> Self {
        let started = command.stdout(Stdio::piped()).spawn();
        let mut child =
            started.unwrap_or_else(|error| panic!("{command:?}: {error}; run ./test.sh"));
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, lines)
    }

    fn line(&mut self) -> String {
        self.1.next().expect("the process has ended").unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // A polite signal, so that Xvfb tidies its socket away.
        let _ = Command::new("kill").arg(self.0.id().to_string()).status();
        let _ = self.0.wait();
    }
}

struct Display {
    name: String,
    _server: Running,
}

impl Display {
    fn new() -> Self {
        let options = "-displayfd 1 -noreset -nolisten tcp -screen 0 800x600x24";
        let mut server = Running::start(Command::new("Xvfb").args(options.split(' ')));
        Self {
            name: format!(":{}", server.line()),
            _server: server,
        }
    }

    /// Under `timeout`, so that a hang fails the test instead of stalling it.
    fn command(&self, program: &str, line: &str) -> Command {
        let mut command = Command::new("timeout");
        command.args(["180", program]).args(line.split(' '));
        command
            .env("DISPLAY", &self.name)
            .env("SWITCHBACK_HOME", env!("CARGO_TARGET_TMPDIR"))
            .env_remove("WAYLAND_DISPLAY")
            .env("XDG_RUNTIME_DIR", std::env::temp_dir());
        command
    }

    fn game(&self, line: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_switchback"), line)
    }

    fn xdotool(&self, line: &str) {
        assert!(
            self.command("xdotool", line).status().unwrap().success(),
            "xdotool {line}"
        );
    }

    /// Starts a game of one car that prints its telemetry, and gives it the keyboard.
    fn play(&self, options: &str) -> Running {
        let line = format!("play --cars 1 --size 320x180 --print-telemetry {options}");
        let mut game = Running::start(&mut self.game(&line));
        assert!(game.line().starts_with("time,"));
        self.xdotool("search --sync --onlyvisible --name Switchback windowfocus --sync");
        game
    }
}

#[derive(Clone, Copy, Debug)]
struct Row {
    time: f64,
    speed: f64,
    distance: f64,
    steer: f64,
}

/// Reads on until `done`, which must come within `seconds` of race time.
fn within(game: &mut Running, seconds: f64, done: impl Fn(&Row) -> bool) -> Row {
    let mut start = None;
    loop {
        let line = game.line();
        let cell = |index: usize| line.split(',').nth(index).unwrap().parse().unwrap();
        let row = Row {
            time: cell(0),
            speed: cell(5),
            distance: cell(6),
            steer: cell(10),
        };
        if done(&row) {
            return row;
        }
        assert!(
            row.time < *start.get_or_insert(row.time) + seconds,
            "still at {row:?}"
        );
    }
}

#[test]
fn holding_one_key_laps_the_track_and_letting_go_stops_the_car() {
    let display = Display::new();
    let game = &mut display.play("--track meadow");
    let parked = within(game, 2.0, |row| row.time >= 1.0);
    assert!(parked.speed < 0.01 && parked.distance < 0.0);

    display.xdotool("keydown j");
    let lap = switchback_content::load_track(&switchback_content::Disk, "meadow")
        .unwrap()
        .road()
        .length();
    assert!(within(game, 60.0, |row| row.distance > lap).speed > 20.0);

    display.xdotool("keyup j");
    let stopped = within(game, 20.0, |row| row.speed < 0.01);
    let later = within(game, 3.0, |row| row.time > stopped.time + 2.0);
    assert!((later.distance - stopped.distance).abs() < 0.01);
}

#[test]
fn full_controls_steer_and_the_pause_menu_restarts_the_race() {
    let display = Display::new();
    let game = &mut display.play("--controls full");
    display.xdotool("keydown Up");
    assert_eq!(within(game, 20.0, |row| row.speed > 10.0).steer, 0.0);
    display.xdotool("keydown Left");
    within(game, 10.0, |row| row.steer == 1.0);
    display.xdotool("keyup Left keyup Up key Escape sleep 1 key Down Return");
    assert!(within(game, 20.0, |row| row.time == 0.0).distance < 0.0);
}

#[test]
fn a_screenshot_has_sky_above_and_road_below() {
    let (display, folder) = (Display::new(), tempfile::TempDir::new().unwrap());
    let mut game = display.game("play --autopilot --size 640x360 --screenshot a.png --at 5");
    assert!(game.current_dir(folder.path()).status().unwrap().success());

    let image = image::open(folder.path().join("a.png"))
        .unwrap()
        .into_rgb8();
    assert_eq!(image.dimensions(), (640, 360));
    let share = |rows: std::ops::Range<u32>, test: fn([u8; 3]) -> bool| {
        let pixels = image
            .enumerate_pixels()
            .filter(|(_, y, _)| rows.contains(y));
        pixels.filter(|(.., pixel)| test(pixel.0)).count() as f32 / (640 * rows.len()) as f32
    };
    assert!(share(0..60, |[red, _, blue]| blue > 200 && red < 180) > 0.2);
    assert!(
        share(260..360, |[red, _, blue]| red > 50
            && blue > red
            && blue < 140)
            > 0.3
    );
}

#[test]
fn with_no_graphics_adapter_the_message_says_what_to_do() {
    let display = Display::new();
    // Linux has no Metal, so this leaves no adapter.
    let output = display
        .game("play")
        .env("WGPU_BACKEND", "metal")
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains("graphics adapter") && message.contains("mesa-vulkan-drivers"));
}

#[test]
fn editing_a_cars_file_changes_it_in_the_playground_and_a_bad_edit_does_not() {
    let (display, folder) = (Display::new(), tempfile::TempDir::new().unwrap());
    let comet = switchback_content::load_car(&switchback_content::Disk, "comet").unwrap();
    let path = folder.path().join("car.toml");
    let set_top_speed = |value: &str| {
        std::fs::write(
            &path,
            comet
                .text()
                .replace("top_speed = 50", &format!("top_speed = {value}")),
        )
        .unwrap()
    };
    set_top_speed("6");
    let game = &mut display.play(&format!("--screen playground --car {}", path.display()));
    display.xdotool("keydown Up");
    let start = within(game, 20.0, |row| row.speed > 5.5).time;
    set_top_speed("fast");
    assert!((5.5..6.5).contains(&within(game, 5.0, |row| row.time > start + 3.0).speed));
    set_top_speed("30");
    within(game, 20.0, |row| row.speed > 15.0);
}

#[test]
fn with_no_sound_device_nothing_is_printed() {
    let (display, folder) = (Display::new(), tempfile::TempDir::new().unwrap());
    let (config, log) = (folder.path().join("asound.conf"), folder.path().join("log"));
    std::fs::write(&config, "pcm.!default { type hw card 31 }").unwrap();
    let mut command = display.game("play --cars 1 --size 320x180 --print-telemetry");
    command.env("ALSA_CONFIG_PATH", config);
    let mut game = Running::start(command.stderr(std::fs::File::create(&log).unwrap()));
    game.line();
    within(&mut game, 2.0, |row| row.time >= 0.5);
    let printed = std::fs::read_to_string(log).unwrap();
    assert!(!printed.contains("ALSA"), "{printed}");
}

#[test]
fn the_editor_opens_on_the_track_that_is_asked_for() {
    let display = Display::new();
    let picture = |track: &str| {
        let folder = tempfile::TempDir::new().unwrap();
        let mut game = display.game(&format!(
            "play --screen editor --track {track} --size 480x270 --screenshot a.png"
        ));
        game.current_dir(folder.path())
            .env("SWITCHBACK_HOME", folder.path());
        assert!(game.status().unwrap().success());
        image::open(folder.path().join("a.png"))
            .unwrap()
            .into_rgb8()
    };
    let [dunes, again, knot] = ["dunes", "dunes", "knot"].map(picture);
    assert!(dunes == again && dunes != knot);
}

#[test]
fn a_gpu_that_is_lost_at_any_point_of_a_frame_is_outlasted() {
    let (display, folder) = (Display::new(), tempfile::TempDir::new().unwrap());
    let mut compiler = Command::new("rustc");
    compiler.args(["--edition=2024", "--crate-type=cdylib", "--out-dir"]);
    compiler
        .arg(folder.path())
        .arg("tests/fixtures/failing_driver.rs");
    assert!(compiler.status().unwrap().success());
    let manifest = folder.path().join("driver.json");
    let driver = serde_json::json!({
        "file_format_version": "1.0.0",
        "ICD": { "library_path": "./libfailing_driver.so", "api_version": "1.3.0" },
    });
    std::fs::write(&manifest, driver.to_string()).unwrap();

    // A frame submits the scene, the interface and what wgpu adds to present it.
    for submission in 3..6 {
        let mut game = display.game("play --cars 1 --quality low --size 320x180 --benchmark 1");
        game.env("VK_ICD_FILENAMES", &manifest);
        game.env("LOSE_DEVICE_AT", submission.to_string());
        let output = game.output().unwrap();
        let printed = String::from_utf8_lossy(&output.stderr);
        assert_eq!(printed, "The device is lost\n", "at {submission}");
        assert!(output.status.success() && output.stdout.starts_with(b"{"));
    }
}
