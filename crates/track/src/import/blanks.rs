//! Values that a file leaves blank.

/// Interpolates each NaN from the values on either side, and returns how many there were. If all
/// are NaN, they become `usual`, and none is counted.
pub(super) fn fill<T>(rows: &mut [T], cell: impl Fn(&mut T) -> &mut f64, usual: f64) -> usize {
    let (mut last, mut count) = (None::<(usize, f64)>, 0);
    for index in 0..=rows.len() {
        let own = rows.get_mut(index).map(|row| *cell(row));
        if own.is_some_and(f64::is_nan) {
            continue;
        }
        let first = last.map_or(0, |last| last.0 + 1);
        let from = last.map(|last| last.1).or(own).unwrap_or(usual);
        let step = (own.unwrap_or(from) - from) / (index - first + 1) as f64;
        for (steps, row) in rows[first..index].iter_mut().enumerate() {
            *cell(row) = from + step * (steps + 1) as f64;
        }
        count += index - first;
        last = own.map(|own| (index, own));
    }
    if count == rows.len() { 0 } else { count }
}
