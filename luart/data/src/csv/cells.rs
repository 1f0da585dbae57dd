//! What the text of a cell means.

const MILLISECOND: i64 = 1_000_000;
const MILLISECONDS_PER_DAY: i64 = 86_400_000;

#[derive(Clone, Copy)]
pub struct Marks<'a> {
    pub decimal: char,
    /// Each character of this may stand between digits.
    pub groups: &'a str,
}

impl Marks<'_> {
    /// As continental spreadsheets write numbers.
    pub const CONTINENTAL: Marks<'static> = Marks { decimal: ',', groups: ". \u{a0}\u{202f}" };

    #[inline]
    pub fn parse<T: std::str::FromStr>(self, cell: &str) -> Option<T> {
        if self.decimal == '.' && self.groups.is_empty() {
            cell.parse().ok()
        } else {
            self.plain(cell)?.parse().ok()
        }
    }

    /// The number with a decimal point and no groups. The last group has three digits, unlike a date's.
    fn plain(self, cell: &str) -> Option<String> {
        let (whole, fraction) = cell.split_once(self.decimal).map_or((cell, None), |(a, b)| (a, Some(b)));
        let groups: Vec<&str> = whole.split(|mark| self.groups.contains(mark)).collect();
        let is_grouped = match groups[..] {
            [first, ref middle @ .., last] => {
                let first = first.trim_start_matches(['+', '-']);
                let leads = (1..=3).contains(&first.len()) && !first.starts_with('0');
                leads && last.len() == 3 && middle.iter().all(|group| matches!(group.len(), 2 | 3))
            }
            _ => true,
        };
        let mut plain = groups.concat();
        if !is_grouped || plain.contains('.') {
            return None;
        }
        plain.extend(fraction.into_iter().flat_map(|fraction| [".", fraction]));
        Some(plain)
    }
}

pub fn is_whole(cell: &str) -> bool {
    digits_only(cell.strip_prefix(['+', '-']).unwrap_or(cell))
}

fn digits_only(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A number of exactly `width` digits that is under `limit`.
fn part(text: &str, width: usize, limit: i64) -> Option<i64> {
    text.parse().ok().filter(|&number| text.len() == width && digits_only(text) && number < limit)
}

/// `yyyy-mm-dd`, as the day number that a `Date` holds.
pub fn date(cell: &str) -> Option<i64> {
    let (year, rest) = cell.split_at_checked(4)?;
    let (month, day) = rest.strip_prefix('-')?.split_at_checked(2)?;
    let (year, month, day) =
        (part(year, 4, 10_000)?, part(month, 2, 13)?, part(day.strip_prefix('-')?, 2, 32)?);
    // Counted from March, the months' lengths follow a line and the leap day comes last.
    let days_before = |month: i64| {
        let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
        let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
        365 * year + leap_days + (153 * month + 2) / 5 - 306
    };
    (month > 0 && day > 0 && days_before(month) + day <= days_before(month + 1))
        .then(|| days_before(month) + day)
}

/// `HH:MM:SS.s`, in nanoseconds.
pub fn time(cell: &str) -> Option<i64> {
    let (clock, fraction) = cell.split_once('.').unwrap_or((cell, "0"));
    let (hour, rest) = clock.split_once(':')?;
    let (minute, second) = rest.split_once(':')?;
    let seconds = (part(hour, 2, 24)? * 60 + part(minute, 2, 60)?) * 60 + part(second, 2, 60)?;
    let scale = 10_i64.pow(9_usize.checked_sub(fraction.len())? as u32);
    Some(seconds * 1000 * MILLISECOND + part(fraction, fraction.len(), i64::MAX)? * scale)
}

/// `yyyy-mm-ddTHH:MM:SS.s`, in the milliseconds that a `DateTime` holds.
pub fn date_time(cell: &str) -> Option<i64> {
    let (day, clock) = cell.split_once('T')?;
    let nanoseconds = time(clock).filter(|nanoseconds| nanoseconds % MILLISECOND == 0)?;
    Some(date(day)? * MILLISECONDS_PER_DAY + nanoseconds / MILLISECOND)
}
