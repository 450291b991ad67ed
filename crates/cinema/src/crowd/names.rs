//! Reads what a clip or a part is from the name that its maker gave it.

use super::Activity;

/// For each activity, how a word of a clip's name may start, the likeliest first.
const CLIP_WORDS: [&[&str]; 4] = [
    &["idle", "stand", "breath", "wait", "survey"],
    &["walk", "stroll", "shamble"],
    &["flee", "panic", "run", "sprint", "jog"],
    &[
        "cheer", "victory", "celebrat", "clap", "applau", "wave", "waving", "danc", "yes",
    ],
];
/// How the words start that make a clip something else, as in `Jump_Idle` or `Walking_Backwards`.
const OTHER_WORDS: [&str; 22] = [
    "attack", "back", "climb", "crawl", "crouch", "death", "die", "fall", "fly", "hit", "jump",
    "land", "left", "lie", "right", "shoot", "sit", "start", "stop", "strafe", "swim", "up",
];

/// The words of a name in lower case, as `Armature|KnightIdle_02` has `armature`, `knight`, `idle`
/// and `02`.
pub(super) fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in name.chars() {
        if last.is_lowercase() && letter.is_uppercase() || last.is_numeric() != letter.is_numeric()
        {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
        last = letter;
    }
    let words = spaced.split(|letter: char| !letter.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// A clip's name without that of its armature or its file, which exporters put in front.
fn bare(name: &str) -> &str {
    name.rsplit(['|', '/']).next().unwrap_or(name)
}

/// The index of the clip whose name is most plainly that of an activity.
pub(super) fn clip_for(activity: Activity, names: &[&str]) -> Option<usize> {
    let score = |(index, name): (usize, &&str)| {
        let (words, own) = (words(name), words(bare(name)));
        let has = |words: &[String], start: &str| words.iter().any(|word| word.starts_with(start));
        let starts = CLIP_WORDS[activity as usize];
        let rank = starts.iter().position(|start| has(&words, start))?;
        let is_other = OTHER_WORDS.iter().any(|start| has(&own, start));
        (!is_other).then_some((rank, own.len(), index))
    };
    let best = names.iter().enumerate().filter_map(score).min();
    best.map(|(.., index)| index)
}

/// The index of the clip that a maker means: by its name in any letter case, or by its number from 1.
pub(super) fn clip_named(wanted: &str, names: &[&str]) -> Option<usize> {
    let lower = wanted.trim().to_lowercase();
    let find = |is_it: &dyn Fn(&str) -> bool| names.iter().position(|name| is_it(name));
    let numbered = lower
        .parse::<usize>()
        .ok()
        .and_then(|number| number.checked_sub(1));
    find(&|name| name == wanted)
        .or_else(|| {
            find(&|name| name.to_lowercase() == lower || bare(name).to_lowercase() == lower)
        })
        .or(numbered.filter(|&index| index < names.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn matched<'a>(names: &[&'a str]) -> [Option<&'a str>; 4] {
        Activity::ALL.map(|activity| clip_for(activity, names).map(|index| names[index]))
    }

    #[test]
    fn the_plainest_name_wins_and_one_that_means_something_else_never_does() {
        let names = [
            "2H_Melee_Idle",
            "Jump_Idle",
            "Idle",
            "Walking_Backwards",
            "Walking_A",
            "Run_Attack",
            "Running_A",
            "Wave",
            "Cheer",
        ];
        assert_eq!(
            matched(&names),
            ["Idle", "Walking_A", "Running_A", "Cheer"].map(Some)
        );
        let names = [
            "Rig|Rig|HumanIDLE01",
            "Rig|WalkCycle",
            "Rig|sprint",
            "emote-yes",
        ];
        assert_eq!(matched(&names), names.map(Some));
        assert_eq!(
            matched(&["mixamo.com", "", "Sit_Idle", "Lie_StandUp", "Drunk"]),
            [None; 4]
        );
    }

    #[test]
    fn a_clip_is_picked_by_name_in_any_case_or_by_number() {
        let names = ["Rig|Dance", "", "2"];
        let picks = ["dance", "1", "2", "4", "0"].map(|wanted| clip_named(wanted, &names));
        assert_eq!(picks, [Some(0), Some(0), Some(2), None, None]);
    }
}
