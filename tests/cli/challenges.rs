//! `link`, `daily`, and the classes.

use crate::program::Machine;

#[test]
fn a_challenge_gives_back_its_drive_and_a_changed_one_is_refused() {
    let here = Machine::new();
    let race = here.json(
        "race --track knot-mirror --class pro --laps 2 --driver ace --mode time-trial --record a.replay",
    );
    let link = here.run("link make a.replay");
    let link = link.trim();
    assert!(link.len() < 600 && link.contains("&class=pro&"), "{link}");
    let proof = here.json(&format!("link verify {link} --record b.replay"));
    assert_eq!(proof["time"], race["cars"][0]["time"]);
    assert_eq!(here.json("replay verify b.replay")["stock_cars"], true);

    let time = format!("time={:.3}", proof["time"].as_f64().unwrap());
    let quicker = link.replace(&time, "time=30.000");
    here.refuses(&format!("link verify {quicker}"), "has been changed");
    let other_car = link.replace("class=pro", "class=sport");
    here.refuses(
        &format!("link verify {other_car}"),
        "do not give its result",
    );
    let (code, _) = link.split_once('&').unwrap();
    here.refuses(&format!("link verify {code}"), "holds no presses");
}

#[test]
fn each_class_is_quicker_than_the_last() {
    let here = Machine::new();
    let times = ["club", "sport", "pro"].map(|class| {
        let race = here.json(&format!(
            "race --laps 1 --cars 1 --driver hold --class {class}"
        ));
        race["cars"][0]["time"].as_f64().unwrap()
    });
    assert!(
        times[1] < 0.96 * times[0] && times[2] < 0.96 * times[1],
        "{times:?}"
    );
}

#[test]
fn a_week_of_dailies_has_every_twist_and_each_day_stands_alone() {
    let here = Machine::new();
    let week = here.json("daily --date 2028-02-26 --days 7");
    let days = week.as_array().unwrap();
    let twists =
        std::collections::BTreeSet::from_iter(days.iter().map(|day| day["twist"].as_str()));
    assert_eq!(
        (twists.len(), days[3]["date"].as_str()),
        (7, Some("2028-02-29"))
    );
    assert_eq!(here.json("daily --date 2028-02-29")[0], days[3]);
}
