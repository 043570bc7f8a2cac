//! Commas in a list of numbers, which part two numbers for one person and group the digits of one for another.

/// The first stretch of a list, such as the `1,500` of `[1,500]`, that reads as well as one number as two.
/// Nobody has `500,800` chips, and a comma with a space after it always parts two numbers.
pub fn doubtful_commas(list: &str) -> Option<&str> {
    let code = list.lines().map(|line| line.split_once("//").map_or(line, |(code, _comment)| code));
    let stretches = code.flat_map(|line| line.split(|letter: char| !letter.is_ascii_digit() && letter != ','));
    stretches.map(|stretch| stretch.trim_matches(',')).find(|stretch| reads_as_thousands(stretch))
}

fn reads_as_thousands(stretch: &str) -> bool {
    let groups: Vec<&str> = stretch.split(',').collect();
    let is_padded = groups.iter().skip(1).any(|group| group.len() == 3 && group.starts_with('0'));
    let mut numbers = groups.chunk_by(|_, next| next.len() == 3);
    is_padded || numbers.all(|number| number.len() > 1 && number[0].len() < 3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_could_be_thousands_is_doubted() {
        for (list, doubt) in [
            ("[1,500]", "1,500"),
            ("[2,000]", "2,000"),
            ("[12,500,]", "12,500"),
            ("[100,000]", "100,000"),
            ("[800, 1,500, 2,000]", "1,500"),
            ("[1,500,2,500]", "1,500,2,500"),
            ("[1,250,500]", "1,250,500"),
        ] {
            assert_eq!(doubtful_commas(list), Some(doubt));
        }
        for list in ["[500,800]", "[1, 500]", "[2000,10,2000]", "[400,50,600]", "[10,20]", "[5]", "[9, // 1,500\n 9]"] {
            assert_eq!(doubtful_commas(list), None, "{list}");
        }
    }
}
