//! Amounts, cards and times, as the sites write them.

use arrayvec::ArrayVec;
use jiff::civil::DateTime;

use crate::recorded::MOST_RECORDED;
use engine::cards::Card;

/// Hundredths of a dollar, or of a tournament's chip.
pub type Cents = u64;
pub type Cards = ArrayVec<Option<Card>, 5>;

const CURRENCIES: [(char, &str); 5] = [('$', "USD"), ('€', "EUR"), ('£', "GBP"), ('¥', "CNY"), ('₹', "INR")];
const OTHER_DOLLARS: [&str; 2] = ["CAD", "AUD"];
/// What may stand between thousands, besides a point or a comma.
const GAPS: [char; 3] = [' ', '\u{202f}', '\''];
const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
/// 888poker's Swedish client writes them so.
const SWEDISH_RANKS: [(&str, &str); 3] = [("Kn", "J"), ("D", "Q"), ("E", "A")];

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The first amount in the text, and what follows it. No site pays in thousandths, so a mark before three digits
/// parts thousands, and one before fewer is the decimal point.
pub fn split_amount(text: &str) -> Option<(Cents, &str)> {
    let (digits, mut rest) = split_digits(&text[text.find(|letter: char| letter.is_ascii_digit())?..]);
    let mut whole: Cents = digits.parse().ok()?;
    let mut hundredths = 0;
    while let Some(after_mark) = rest.strip_prefix(['.', ',']).or(rest.strip_prefix(GAPS)) {
        let (digits, after) = split_digits(after_mark);
        match digits.len() {
            3 if whole > 0 => whole = whole.checked_mul(1000)?.checked_add(digits.parse().ok()?)?,
            _ if digits.is_empty() || rest.starts_with(GAPS) => break,
            1 | 2 => {
                hundredths = digits.parse::<Cents>().ok()? * if digits.len() == 1 { 10 } else { 1 };
                rest = after;
                break;
            }
            _ => return None,
        }
        rest = after;
    }
    let cents = whole.checked_mul(100)?.checked_add(hundredths)?;
    (cents <= MOST_RECORDED).then_some((cents, rest))
}

pub fn amount(text: &str) -> Option<Cents> {
    split_amount(text).map(|(cents, _)| cents)
}

pub fn starts_with_amount(text: &str) -> bool {
    let is_before_digits = |letter: char| !letter.is_ascii_alphanumeric() && letter != ')';
    text.trim_start_matches(is_before_digits).starts_with(|letter: char| letter.is_ascii_digit())
}

/// Its code, by the symbol beside a stack and the words of the stakes.
pub fn currency(stack: &str, stakes: &str) -> Option<&'static str> {
    let (_, code) = CURRENCIES.iter().find(|(symbol, _)| stack.contains(*symbol))?;
    Some(OTHER_DOLLARS.into_iter().find(|other| stakes.contains(other)).unwrap_or(code))
}

pub fn symbol_of(currency: &str) -> Option<char> {
    CURRENCIES.iter().find(|(_, code)| *code == currency).map(|&(symbol, _)| symbol)
}

/// The cards in the first pair of brackets.
pub fn cards(text: &str) -> Option<Cards> {
    let (listed, _) = text.split_once('[')?.1.split_once(']')?;
    let mut cards = Cards::new();
    for word in listed.split([' ', ',']).filter(|word| !word.is_empty()) {
        let translated =
            |&(rank, english): &(&str, &str)| format!("{english}{}", word.strip_prefix(rank)?).parse().ok();
        let card = word.parse().ok().or_else(|| SWEDISH_RANKS.iter().find_map(translated))?;
        cards.try_push(Some(card)).ok()?;
    }
    Some(cards)
}

/// As it is written, in whatever zone.
pub fn time(text: &str) -> Option<DateTime> {
    let numbers = text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    let numbers: ArrayVec<i16, 6> = numbers.take(6).collect();
    let named_month = (1..).zip(MONTHS).find(|(_, name)| text.contains(name));
    let (year, rest) = match (named_month, &numbers[..]) {
        (Some((month, _)), &[day, hour, minute, second, year, ..])
        | (None, &[year @ 1000..=9999, month, day, hour, minute, second] | &[day, month, year, hour, minute, second]) => {
            (year, [month, day, hour, minute, second])
        }
        _ => return None,
    };
    let [month, day, hour, minute, second] = rest.map(|number| i8::try_from(number).ok());
    DateTime::new(year, month?, day?, hour?, minute?, second?, 0).ok()
}
