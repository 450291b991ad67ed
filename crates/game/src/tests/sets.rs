//! Keeping a set of pieces in the game.

use super::*;
use switchback_content::authoring::set_rows;

#[test]
fn the_built_in_set_is_copied_reweighed_switched_off_cut_down_added_to_and_raced() {
    let files = Rc::<Memory>::default();
    let mut player = Player::new(&files);
    let rows = || set_rows(&*files, "pieces/my-set-1".as_ref()).unwrap();
    player.press_all(&["Sprint", "Your sets", "Copy built-in"]);
    player.press_all(&["straight: × 2", "Use long-straight: On", "boost: Remove"]);
    assert_eq!(
        (rows().len(), rows()[0].weight, rows()[1].is_enabled),
        (21, 3.0, false)
    );
    player.press("Undo");
    assert!(rows().len() == 22 && player.sees("boost: Remove"));
    player.press("boost: Remove");
    player.drop_file("bend.glb", &corner_piece());
    player.press("Add to set");
    assert!(player.is::<SetScreen>() && rows()[21].name == "bend");

    player.press_all(&["Back", "Back", "Pieces: Built in", "Race"]);
    let set = player
        .play()
        .race()
        .streamer()
        .unwrap()
        .generator()
        .set()
        .clone();
    let has = |name| set.pieces().iter().any(|piece| piece.name() == name);
    assert_eq!(
        ["bend", "boost", "long-straight"].map(has),
        [true, false, false]
    );
}
