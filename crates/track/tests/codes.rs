//! Share codes as people pass them round.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use switchback_track::{Code, CodeError, Layout, Point, SeedCode, Track};

/// Twenty points with nothing round about them: every value uses its last millimetre.
fn untidy(numbers: &[[f64; 5]]) -> Track {
    let point = |(index, &[x, y, z, width, bank]): (usize, &[f64; 5])| {
        let (sine, cosine) = libm::sincos(index as f64 * std::f64::consts::TAU / 20.0);
        let mut point = Point::new(400.0 * sine + 15.0 * x, 4.0 * y, 400.0 * cosine + 15.0 * z)
            .with_width(13.0 + 3.0 * width);
        point.bank = 12.0 * bank;
        point
    };
    let mut layout = Layout::closed(numbers.iter().enumerate().map(point));
    layout.set_name("Twenty untidy points");
    Track::new(layout).unwrap()
}

#[test]
fn whatever_a_message_puts_round_a_code_or_in_it_does_no_harm() {
    let code = Code::Track(untidy(&[[0.1234; 5]; 20]));
    let text = code.to_string();
    let (a, b) = text.split_at(30);
    let forms = [
        format!("  {a} \r\n\t{b}\n"),
        format!("\"{a}\u{a0}\u{200b}{b}\"."),
        format!("`{text}`"),
        format!("> {a}\n> {b}"),
        format!("Try this: <https://example.org/a/index.html?x=1#{a}%20{b}>"),
        text.replacen('s', "S", 1),
        format!("https://example.org/#{text} see you on the grid"),
        format!("https://example.org/#{a}\n{b}\nSent from my phone"),
        format!("https://example.org/#{text}/"),
        format!("https://example.org/#{text}?utm_source=x"),
        format!("#1 track! https://example.org/#{text} #racing & more"),
        format!("My code: {text}, {}", "and so on ".repeat(100)),
        format!("{text} {}", "and so on ".repeat(100)),
    ];
    for form in forms {
        assert_eq!(form.parse().as_ref(), Ok(&code), "{form}");
    }
    assert_eq!(a.parse::<Code>(), Err(CodeError::Damaged));
    assert_eq!(
        text.replacen('1', "3", 1).parse::<Code>(),
        Err(CodeError::Newer)
    );
    assert_eq!("sé".parse::<Code>(), Err(CodeError::NotACode));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn twenty_points_take_under_300_safe_characters_and_any_slip_is_caught(
        numbers in prop::collection::vec(prop::array::uniform5(-1.0..1.0), 20),
        place: usize,
        slip in "[ -~é]",
    ) {
        let code = Code::Track(untidy(&numbers));
        let mut text = code.to_string();
        prop_assert!(text.len() < 300, "{}", text.len());
        prop_assert!(text.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)));
        prop_assert_eq!(text.parse(), Ok(code.clone()));
        let place = place % text.len();
        text.replace_range(place..=place, &slip);
        prop_assert!(text.parse().ok().is_none_or(|read: Code| read == code));
    }

    #[test]
    fn a_seed_comes_back_exactly(seed: u64, length in prop::option::of(50.0..1e5), set: u32) {
        let mut code = SeedCode::new(seed, length);
        code.set = set;
        prop_assert_eq!(Code::Seed(code).to_string().parse(), Ok(Code::Seed(code)));
    }
}
