//! Numbers, times and states as a player reads them.

/// A number to some decimal places.
pub fn decimal(value: impl Into<f64>, places: usize) -> String {
    number(format_args!("{:.places$}", value.into()))
}

/// A number with the language's decimal separator.
pub fn number(value: impl std::fmt::Display) -> String {
    let text = value.to_string();
    match super::language().has_decimal_comma() {
        true => text.replace('.', ","),
        false => text,
    }
}

/// A time as it is shown. A link has thousandths, so it is rounded to those first, and a friend sees the same.
pub fn hundredths(seconds: f64) -> i64 {
    ((seconds * 1000.0).round() / 10.0).round() as i64
}

/// As `1:02.50`.
pub fn clock(seconds: f64) -> String {
    let hundredths = hundredths(seconds.max(0.0));
    format!(
        "{}:{:0>5}",
        hundredths / 6000,
        decimal((hundredths % 6000) as f64 / 100.0, 2)
    )
}

/// Seconds behind, or with a minus sign ahead.
pub fn gap(seconds: f64) -> String {
    format!(
        "{}{}",
        if seconds < -0.005 { '−' } else { '+' },
        decimal(seconds.abs(), 2)
    )
}

/// Seconds, to two decimal places.
pub fn seconds(seconds: f64) -> String {
    t!("unit-seconds", value = decimal(seconds, 2))
}

/// Signed milliseconds, as in `+40 ms`.
pub fn milliseconds(value: i32) -> String {
    let sign = if value < 0 { '−' } else { '+' };
    t!(
        "unit-milliseconds",
        value = format!("{sign}{}", value.abs())
    )
}

/// A place in a race, as in `2nd`.
pub fn ordinal(place: usize) -> String {
    t!("ordinal", place = place)
}

/// Whole metres.
pub fn metres(metres: f64) -> String {
    t!(
        "unit-metres",
        value = format!("{:.0}", metres.round() + 0.0)
    )
}

/// Some metres as kilometres, to some decimal places.
pub fn kilometres(metres: f64, places: usize) -> String {
    t!("unit-kilometres", value = decimal(metres / 1000.0, places))
}

pub fn degrees(degrees: f64) -> String {
    t!(
        "unit-degrees",
        value = format!("{:.0}", degrees.round() + 0.0)
    )
}

pub fn percent(percent: u32) -> String {
    t!("unit-percent", value = percent)
}

pub fn on_or_off(is_on: bool) -> String {
    if is_on { t!("on") } else { t!("off") }
}

/// How many rivals there are in a race of some cars.
pub fn rivals(cars: usize) -> String {
    t!("rival-count", count = cars.saturating_sub(1))
}

/// A rank among some players, with its percentile where that says something.
pub fn rank(rank: u32, entrants: u32) -> String {
    let (place, top) = (
        ordinal(rank as usize),
        (100 * u64::from(rank)).div_ceil(entrants.max(1).into()) as u32,
    );
    match top {
        ..=50 => t!(
            "rank-top",
            place = place,
            count = entrants,
            percent = percent(top)
        ),
        51..100 => t!(
            "rank-ahead",
            place = place,
            count = entrants,
            percent = percent(100 - top)
        ),
        _ => t!("rank-of", place = place, count = entrants),
    }
}

/// A time on a board, after its player's name.
pub fn entrant(time: &switchback_net::api::RankedTime) -> String {
    t!(
        "board-entrant",
        name = super::names::strangers(&time.player.name),
        time = board_time(time.time)
    )
}

/// A time to the millisecond, as a board ranks it.
pub fn board_time(seconds: f64) -> String {
    let milliseconds = (1000.0 * seconds).round() as u64;
    format!(
        "{}:{:0>6}",
        milliseconds / 60_000,
        decimal((milliseconds % 60_000) as f64 / 1000.0, 3)
    )
}
