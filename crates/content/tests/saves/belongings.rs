//! Renaming, deleting and sending cars and sets.

use switchback_content::authoring::add_piece_with;
use switchback_content::saves::{
    Belonging, Category, RenameError, SimulatedBrowser, offer_distance, pack_road, packed_link,
};
use switchback_content::{
    Files, Memory, back_up, built_in_pieces, load_car, load_pieces, restore, saved_cars,
};

fn add_set(files: &dyn Files, name: &str) {
    let home = files.folder("").unwrap();
    for piece in [0, 4, 5].map(|index| built_in_pieces().pieces()[index].clone()) {
        let model = home.join(format!("{}.glb", piece.name()));
        files.write(&model, &piece.model().to_glb()).unwrap();
        add_piece_with(
            files,
            &model,
            &home.join("pieces").join(name),
            &Default::default(),
        )
        .unwrap();
    }
}

fn names(things: &[Belonging]) -> Vec<&str> {
    things.iter().map(|thing| &*thing.name).collect()
}

#[test]
fn a_set_keeps_its_record_under_a_new_name_and_refuses_one_that_cannot_be_a_folder() {
    let files = &Memory::default();
    ["a", "b"].into_iter().for_each(|name| add_set(files, name));
    offer_distance(files, "a", 700).unwrap();
    let set = &Belonging::all(files, Category::Sets)[0];
    for name in ["B", "Built in"] {
        assert!(matches!(set.rename(files, name), Err(RenameError::Taken)));
    }
    assert!(matches!(set.rename(files, " "), Err(RenameError::Empty)));
    for name in ["../up", "a/b", "a\\b", "con", ".hidden", "what?"] {
        assert!(
            matches!(set.rename(files, name), Err(RenameError::Unportable)),
            "{name}"
        );
    }
    set.rename(files, "A").unwrap();
    let set = &Belonging::all(files, Category::Sets)[0];
    assert_eq!(set.name, "A");
    set.rename(files, "Côte road").unwrap();
    assert_eq!(
        names(&Belonging::all(files, Category::Sets)),
        ["Côte road", "b"]
    );
    assert_eq!(offer_distance(files, "Côte road", 1).unwrap(), Some(700));
    assert!(
        set.rename(files, "Again").is_err(),
        "it is no longer where it was listed"
    );
}

#[test]
fn a_deleted_car_is_in_a_backup_and_comes_back_beside_one_that_took_its_file() {
    let files = &Memory::default();
    let save = |stock: &str| {
        let text = load_car(files, stock).unwrap().text().to_owned();
        files
            .write("cars/mine.toml".as_ref(), text.as_bytes())
            .unwrap();
    };
    save("flea");
    Belonging::all(files, Category::Cars)[0]
        .delete(files)
        .unwrap();
    save("mammoth");

    let other = &Memory::default();
    other
        .write("all.zip".as_ref(), &back_up(files).unwrap())
        .unwrap();
    restore(other, "all.zip".as_ref()).unwrap();
    let deleted = Belonging::deleted(other, Category::Cars);
    assert_eq!(names(&deleted), ["Flea"]);
    deleted[0].restore(other).unwrap();
    assert!(Belonging::deleted(other, Category::Cars).is_empty());
    assert_eq!(saved_cars(other).into_iter().flatten().count(), 2);
}

#[test]
fn a_road_file_holds_its_set_and_its_link_and_nothing_else() {
    let (files, friend) = (&Memory::default(), &Memory::default());
    ["mine", "private"]
        .into_iter()
        .for_each(|name| add_set(files, name));
    let set = load_pieces(files, "pieces/mine".as_ref()).unwrap();
    let path = "road.zip".as_ref();
    friend
        .write(path, &pack_road(&set, "the link").unwrap())
        .unwrap();
    assert_eq!(
        packed_link(friend, path).unwrap().as_deref(),
        Some("the link")
    );
    restore(friend, path).unwrap();
    assert_eq!(names(&Belonging::all(friend, Category::Sets)), ["mine"]);
    assert!(set.is_stored_in(friend, "pieces/mine".as_ref()));

    friend.write(path, &back_up(files).unwrap()).unwrap();
    assert_eq!(packed_link(friend, path).unwrap(), None);
}

#[test]
fn a_car_that_is_deleted_from_a_full_browser_is_not_lost_between_two_folders() {
    let browser = SimulatedBrowser::default();
    let tab = browser.open_tab();
    let files = &tab.files();
    let text = load_car(files, "flea").unwrap().text().to_owned();
    files
        .write("cars/mine.toml".as_ref(), text.as_bytes())
        .unwrap();
    tab.sync();
    browser.set_quota(Some(text.len() + 100));
    files
        .write("drafts/large.toml".as_ref(), &[b'#'; 5000])
        .unwrap();
    tab.sync();
    Belonging::all(files, Category::Cars)[0]
        .delete(files)
        .unwrap();
    (0..3).for_each(|_| tab.sync());
    assert_eq!(
        names(&Belonging::deleted(&browser.stored(), Category::Cars)),
        ["Flea"]
    );
}
