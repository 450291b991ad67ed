//! Photos and clips. The pictures that a GPU would give are made up here.

use super::*;
use switchback_model::Texture;

fn in_viewer() -> Player {
    let mut player = Player::new(&Rc::default());
    player.race("Quick race");
    player.0.run_steps(100);
    player.drive();
    player.press("Watch replay");
    player
}

/// Gives the top screen a grey picture, if it wants one, and returns its size.
fn develop(player: &mut Player) -> Option<[u32; 2]> {
    let [width, height] = player.game().top().capture()?.size;
    player.0.state_mut().game.captured(Texture::new(
        width,
        height,
        vec![200; (4 * width * height) as usize],
    ));
    Some([width, height])
}

#[test]
fn a_clip_is_ten_seconds_and_one_that_is_cancelled_or_lost_saves_nothing() {
    let mut player = in_viewer();
    player.press_all(&["Save clip", "Cancel", "Save clip"]);
    player.wait_until(|player| player.game().top().capture().is_some());
    player.0.state_mut().game.captured(None);
    player.0.step();
    assert!(
        player.is::<Viewer>()
            && player.sees("gave no picture")
            && player.1.borrow().downloads.is_empty()
    );

    player.press("Save clip");
    let mut frames = 0;
    while player.is::<SaveClip>() {
        frames += develop(&mut player).iter().count();
        player.0.step();
    }
    let [(name, bytes)] = &player.1.take().downloads[..] else {
        panic!("one file is saved")
    };
    assert!(name.ends_with(".gif") && bytes.starts_with(b"GIF89a") && bytes.ends_with(b";"));
    assert_eq!(frames, 167);
}

#[test]
fn a_photo_is_framed_by_dragging_and_has_the_windows_shape() {
    let mut player = in_viewer();
    player.press("Photo");
    let camera = |player: &Player| player.game().viewports(1.0)[0].camera;
    let first = camera(&player);
    player.drag(&[[600.0, 300.0], [700.0, 300.0], [900.0, 340.0]]);
    assert!(camera(&player).forward.angle_between(first.forward) > 0.5);
    player.press_all(&["Lens down", "Save photo"]);
    assert!(camera(&player).field_of_view < first.field_of_view);
    assert_eq!(
        (develop(&mut player), develop(&mut player)),
        (Some([1920, 1080]), None)
    );
    assert!(player.1.take().downloads[0].1.starts_with(b"\x89PNG"));
    player.press("Back");
    assert!(player.screen::<Viewer>().unwrap().transport.is_paused);
}

#[test]
fn the_viewer_has_a_free_camera_and_shows_where_the_button_was_up() {
    let mut player = in_viewer();
    let transport = &player.screen::<Viewer>().unwrap().transport;
    let [wait] = transport.lifts() else {
        panic!("{:?}", transport.lifts())
    };
    assert!(
        wait.start == 0 && (590..640).contains(&wait.end),
        "{wait:?}"
    );
    player.press_all(&["Pause", "TV", "Chase", "Bonnet", "Overhead"]);
    let eye = |player: &Player| player.game().viewports(1.0)[0].camera.eye;
    let first = eye(&player);
    player.drag(&[[600.0, 300.0], [700.0, 300.0], [900.0, 300.0]]);
    assert!(eye(&player).distance(first) > 3.0);
    player.press("Free");
    assert!(player.sees("TV"));
}
