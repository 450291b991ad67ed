//! Makes many outfits from one character: by which of its separate parts it wears, and by tints.

use super::names::words;
use crate::spread;
use switchback_model::{Color, Model, Node};

/// What a character is whole without. Parts that are named from one list take each other's place.
const ACCESSORIES: [&[&str]; 5] = [
    &["hat", "helmet", "helm", "hood", "cap", "crown"],
    &["cape", "cloak", "backpack", "quiver"],
    &["glasses", "sunglasses", "goggles", "mask"],
    &["beard", "moustache", "mustache"],
    &["scarf", "necklace"],
];
/// The words of a part that is the hand itself, rather than something in it.
const HANDS: [&str; 8] = [
    "hand", "arm", "forearm", "finger", "thumb", "glove", "fist", "body",
];
const HEAD: [&str; 2] = ["head", "neck"];
const LEGS: [&str; 8] = [
    "leg", "upperleg", "upleg", "thigh", "shin", "calf", "knee", "foot",
];
/// Light colours, since a tint can only darken.
const TINTS: [u32; 11] = [
    0xff8a80, 0x8ab8ff, 0xffe070, 0x8ae89a, 0xd29aff, 0xffb060, 0x80f0f0, 0xff9ad5, 0x9a9aa8,
    0xc8f070, 0xc8a078,
];

/// The nodes of which an outfit wears one. `None` is wearing none of them.
pub(super) type Choice = Vec<Option<usize>>;

fn has_word(name: &str, wanted: &[&str]) -> bool {
    words(name)
        .iter()
        .any(|word| wanted.contains(&word.as_str()))
}

/// Each node that has something to draw, with its index.
pub(super) fn drawn_nodes(model: &Model) -> impl Iterator<Item = (usize, &Node)> {
    let nodes = model.nodes.iter().enumerate();
    nodes.filter(|(_, node)| !node.parts.is_empty())
}

/// The choices that a model's names suggest: what it holds in each hand, and each kind of accessory.
pub(super) fn choices(model: &Model) -> Vec<Choice> {
    let mut slots: Vec<(usize, Choice)> = Vec::new();
    for (index, node) in drawn_nodes(model) {
        let is_hand = |&parent: &usize| {
            let words = words(&model.nodes[parent].name);
            words.iter().any(|word| word.starts_with("hand"))
        };
        let hand = node.parent.filter(is_hand);
        let hand = hand.filter(|_| node.skin.is_none() && !has_word(&node.name, &HANDS));
        // The last word says what a part is: `Hooded_Cape` is a cape, and `Cap_Body` a body.
        let noun = words(&node.name)
            .into_iter()
            .rfind(|word| word.len() > 2 && !word.starts_with(char::is_numeric));
        let kind = noun.and_then(|noun| {
            ACCESSORIES
                .iter()
                .position(|kind| kind.contains(&noun.as_str()))
        });
        let Some(slot) = hand.map(|hand| ACCESSORIES.len() + hand).or(kind) else {
            continue;
        };
        match slots.iter_mut().find(|known| known.0 == slot) {
            Some((_, choice)) => choice.push(Some(index)),
            None => slots.push((slot, vec![Some(index)])),
        }
    }
    let optional: usize = slots.iter().map(|slot| slot.1.len()).sum();
    let choices = slots
        .into_iter()
        .map(|(_, choice)| [choice, vec![None]].concat());
    choices
        .filter(|_| optional < drawn_nodes(model).count())
        .collect()
}

/// Takes off the parts that a variant of a character does not wear. The first wears the first of each.
pub(super) fn dress(model: &mut Model, choices: &[Choice], variant: usize) {
    let mut before = 1;
    for (slot, choice) in choices.iter().enumerate() {
        // Each choice turns over with every variant, and slips by one as those before it come round.
        let worn = choice[(variant + slot * (variant / before)) % choice.len()];
        before = (before * choice.len()).min(4);
        for &node in choice.iter().flatten().filter(|&&node| Some(node) != worn) {
            model.nodes[node].parts.clear();
        }
    }
}

/// Whether a colour is within the range of people's skin.
fn is_skin([red, green, blue]: [u8; 3]) -> bool {
    let [red, green, blue] = [red, green, blue].map(f32::from);
    let (hue, saturation) = ((green - blue) / (red - blue), (red - blue) / red);
    red > 90.0 && (0.15..0.66).contains(&hue) && (0.15..0.68).contains(&saturation)
}

/// Tints the clothes of a variant of a character, its legs in one colour and the rest in another.
/// Its head and any bare skin stay as they are, and so does all of the first variant.
pub(super) fn tint(model: &mut Model, choices: &[Choice], variant: usize, character: usize) {
    if variant == 0 {
        return;
    }
    let upper = variant - 1 + 3 * character;
    let lower = (spread(variant + 7 * character, 1) * TINTS.len() as f64) as usize;
    // Each round of the colours is darker, so that no two variants are alike.
    let shade = 0.55 + 0.45 / ((variant - 1) / TINTS.len() + 1) as f32;
    let [upper, lower] =
        [upper, lower].map(|tint| Color::hex(TINTS[tint % TINTS.len()]).shade(shade));

    let mut tints: Vec<Color> = Vec::new();
    for (index, node) in model.nodes.iter().enumerate() {
        tints.push(match node.parent {
            _ if choices.iter().flatten().any(|&worn| worn == Some(index)) => upper,
            _ if has_word(&node.name, &HEAD) => Color::WHITE,
            _ if has_word(&node.name, &LEGS) => lower,
            Some(parent) => tints[parent],
            None => upper,
        });
    }
    let is_clothed = |model: &mut Model, spares_skin: bool| {
        let mut tinted = 0;
        for (index, node) in model.nodes.iter_mut().enumerate() {
            let joints = node.skin.map(|skin| &model.skins[skin].joints);
            for part in &mut node.parts {
                for (number, vertex) in part.mesh.vertices.iter_mut().enumerate() {
                    let weights = part
                        .mesh
                        .weights
                        .get(number)
                        .into_iter()
                        .flat_map(|own| own.used());
                    let heaviest = weights.max_by(|a, b| a.1.total_cmp(&b.1)).zip(joints);
                    let tint =
                        tints[heaviest.map_or(index, |((joint, _), joints)| joints[joint].node)];
                    let map = part.material.texture.as_ref();
                    let [red, green, blue, _] = map.map_or([255; 4], |map| map.pixel(vertex.uv));
                    let seen = Color::from_srgb([red, green, blue]).0
                        * part.material.color.0
                        * vertex.color.0;
                    if tint != Color::WHITE && !(spares_skin && is_skin(Color(seen).to_srgb())) {
                        vertex.color.0 *= tint.0;
                        tinted += 1;
                    }
                }
            }
        }
        tinted > 0
    };
    // One who is all the colour of skin, as a lion is, is tinted all over.
    if !is_clothed(model, true) {
        is_clothed(model, false);
    }
}
