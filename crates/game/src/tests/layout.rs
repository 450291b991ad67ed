//! Where everything lies on every screen, on small phones and at each size of interface.

use super::*;
use crate::i18n::Language;
use egui::Rect;

const PHONES: [[f32; 2]; 3] = [[360.0, 640.0], [640.0, 360.0], [844.0, 390.0]];
const SIZES: [u32; 5] = [70, 85, 100, 120, 140];
/// Points.
const FINGERTIP: f32 = 44.0;

fn overlaps(a: Rect, b: Rect) -> bool {
    a.shrink(0.3).intersects(b.shrink(0.3))
}

fn is_control(target: &Target) -> bool {
    matches!(target.kind, TargetKind::Control | TargetKind::Pedal(_))
}

/// The label of what is at a place, or else the place.
fn name(player: &Player, rect: Rect) -> String {
    let mut nodes = player.0.root().children_recursive();
    let own = nodes.find(|node| {
        node.accesskit_node().has_bounds()
            && node.rect().expand(0.1).contains_rect(rect)
            && rect.expand(0.1).contains_rect(node.rect())
    });
    let label = own.and_then(|node| node.accesskit_node().label().or(node.value()));
    label.unwrap_or_else(|| format!("{rect:?}"))
}

/// What is wrong with the last frame. Words may lie wholly on a control, as on a card, but never across
/// its edge. In a race they lie on nothing else, not even other words.
fn faults(player: &Player) -> Vec<String> {
    let (screen, targets) = (player.0.ctx.content_rect().expand(0.1), player.targets());
    let is_hud = player.game().top().role() == crate::app::Role::Driving;
    let is_on_control = |own: &Target| {
        let mut under = targets
            .iter()
            .filter(|other| is_control(other) && overlaps(own.rect, other.rect));
        under.next().is_some_and(|first| {
            under
                .fold(first.rect, |all, next| all.union(next.rect))
                .expand(0.1)
                .contains_rect(own.rect)
        })
    };
    let is_solid = |own: &&Target| match own.kind {
        TargetKind::Reading => !is_on_control(own),
        TargetKind::Panel => true,
        _ => is_control(own),
    };
    let (solid, mut faults) = (Vec::from_iter(targets.iter().filter(is_solid)), Vec::new());
    for (index, own) in solid.iter().enumerate() {
        let mut note = |fault: String| faults.push(format!("{} {fault}", name(player, own.rect)));
        if !screen.contains_rect(own.rect) {
            note("is off the screen".into());
        }
        let side = own.rect.size().min_elem();
        if is_control(own) && side < FINGERTIP && player.cx().settings.interface_size >= 100 {
            note(format!("is {side:.1} across"));
        }
        for other in &solid[index + 1..] {
            let is_own_row = own.kind == TargetKind::Panel
                && other.kind == TargetKind::Control
                && own.rect.expand(0.1).contains_rect(other.rect);
            let are_words = [own, other]
                .iter()
                .all(|own| own.kind == TargetKind::Reading);
            if overlaps(own.rect, other.rect) && !is_own_row && (is_hud || !are_words) {
                note(format!("is under {}", name(player, other.rect)));
            }
        }
    }
    faults
}

/// Stops the clock, and looks at the screen on each phone at each size.
fn faults_at_every_size(player: &mut Player) -> Vec<String> {
    let (before, seconds) = (player.0.ctx.content_rect().size(), player.2.replace(0.0));
    let mut all = Vec::new();
    let mut lay_out = |player: &mut Player, phone: egui::Vec2, size| {
        player.cx_mut().settings.interface_size = size;
        player.0.set_size(phone);
        player.0.run_steps(2);
        all.extend(
            faults(player)
                .into_iter()
                .map(|fault| format!("{fault}, at {phone:?} and {size}%")),
        );
    };
    for phone in PHONES {
        SIZES
            .into_iter()
            .for_each(|size| lay_out(player, phone.into(), size));
    }
    lay_out(player, before, 100);
    player.2.set(seconds);
    all
}

#[test]
fn no_control_is_off_the_screen_under_another_or_too_small_for_a_finger() {
    tour::check(PHONES[2], Language::default(), 50, faults_at_every_size);
}

#[test]
fn controls_in_a_window_smaller_than_a_phone_are_seen_to_be_too_small() {
    let player = Player::start(Rc::new(Memory::default()), launch(), [200.0, 200.0], FRAME);
    assert!(
        faults(&player)
            .iter()
            .any(|fault| fault.starts_with("Career is"))
    );
}

#[test]
fn each_size_of_interface_is_another_size_in_a_race() {
    for phone in PHONES {
        let mut player = Player::start(Rc::new(Memory::default()), launch(), phone, FRAME);
        player.race("Quick race");
        let heights = SIZES.map(|size| {
            player.cx_mut().settings.interface_size = size;
            player.0.step();
            player.0.get_by_label("In 8th place").rect().height()
        });
        assert!(
            heights.is_sorted_by(|a, b| a * 1.1 < *b),
            "{phone:?}: {heights:?}"
        );
    }
}

/// The labels of the controls that share some of the screen with what has a label.
fn covering(player: &Player, label: &str) -> Vec<String> {
    let own = player.0.get_by_label_contains(label).rect();
    let is_over =
        |other: &&Target| is_control(other) && other.rect != own && overlaps(other.rect, own);
    let over = player.targets().iter().filter(is_over);
    over.map(|other| name(player, other.rect)).collect()
}

#[test]
fn nothing_hides_the_car_the_seats_the_tracks_or_a_pieces_ends() {
    for phone in PHONES {
        let mut player = Player::start(Rc::new(Memory::default()), launch(), phone, FRAME);
        player.press_all(&["Garage", "Playground", "Pause", "Tuning panel"]);
        let (race, screen) = (
            player.screen::<Playground>().unwrap().race(),
            player.0.ctx.content_rect(),
        );
        let camera = player.game().viewports(screen.aspect_ratio())[0].camera;
        let clip = camera
            .view_projection(screen.aspect_ratio())
            .project_point3(race.body(0).position);
        let car = screen.lerp_inside(egui::vec2(1.0 + clip.x, 1.0 - clip.y) / 2.0);
        let car = Rect::from_center_size(car, egui::vec2(120.0, 70.0));
        let panels = Vec::from_iter(
            player
                .targets()
                .iter()
                .filter(|own| own.kind == TargetKind::Panel),
        );
        assert!(
            !panels.is_empty() && !panels.iter().any(|own| overlaps(own.rect, car)),
            "{phone:?}"
        );

        for menu in ["Party", "Quick race"] {
            player.go_home();
            player.press(menu);
            player
                .cx_mut()
                .tell(t!("link-kept", name = "A track from a friend"));
            player.0.step();

            assert_eq!(
                covering(&player, "is now among your tracks"),
                [""; 0],
                "{phone:?}"
            );
        }

        for piece in switchback_content::built_in_pieces()
            .pieces()
            .iter()
            .step_by(3)
        {
            player.go_home();
            player.drop_file("piece.glb", &piece.model().to_glb());
            for end in ["ENTRY", "EXIT"] {
                assert!(screen.contains_rect(player.0.get_by_label(end).rect()));
                assert_eq!(
                    covering(&player, end),
                    [""; 0],
                    "{} at {phone:?}",
                    piece.name()
                );
            }
        }
    }
}
