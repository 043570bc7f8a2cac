//! Tri-Peaks on the felt: every shape, the mouse, and the figures.

use super::{Harness, open, text_of};
use crate::games::tripeaks::TriPeaks;
use felt::Key;

fn small_deal() -> Harness {
    let file = r#"(seed: 1, rules: (peaks: 1, rows: 2), deals: [(layout: "4c 2d 3h As")])"#;
    let mut table = Harness::playing(open::<TriPeaks>(file));
    table.until("Your turn");
    table
}

#[test]
fn every_shape_fits_at_every_size() {
    let shapes = (1..=4).flat_map(|peaks| (2..=5).map(move |rows| (peaks, rows)));
    for (peaks, rows) in shapes.filter(|&(peaks, rows)| rows < 5 || peaks < 3) {
        for is_open in [false, true] {
            let file = format!("(seed: 1, rules: (peaks: {peaks}, rows: {rows}, open: {is_open}))");
            let mut table = Harness::playing(open::<TriPeaks>(&file));
            for (width, height) in [(80, 24), (80, 70), (250, 24), (97, 33), (120, 36), (200, 50)] {
                let text = text_of(&table.frame(width, height));
                assert!(["stock ", "waste", "points", "▲"].iter().all(|word| text.contains(word)), "{file}\n{text}");
            }
        }
    }
}

#[test]
fn a_double_click_on_the_stock_draws_twice() {
    let mut table = small_deal();
    let stock = table.find("stock 48");
    let stock = (stock.0 + 4, stock.1);
    assert!(table.click(stock).click(stock).text().contains("stock 46"));
}

#[test]
fn a_double_click_on_a_card_takes_only_that_card() {
    let mut table = small_deal();
    let (x, y) = table.find("▲");
    let text = table.click((x, y - 1)).click((x, y - 1)).text();
    assert!(text.contains("take 2♦") && !text.contains("take 3♥") && !text.contains("already taken"), "{text}");
    assert!(text.lines().any(|line| line.contains("Longest streak") && line.ends_with('1')), "{text}");
}

#[test]
#[ignore = "slow"]
fn steps_are_drawn_at_every_size() {
    for (bot, sections) in [("branch-and-bound", &["Bound:", "Tree:", "Queue:"][..]), ("greedy", &["Greedy"])] {
        for rules in ["()", "(peaks: 1, rows: 2)", "(peaks: 4)", "(peaks: 2, rows: 5)"] {
            let mut table =
                Harness::watching(&open::<TriPeaks>(&format!(r#"(seed: 3, seats: ["{bot}"], rules: {rules})"#)));
            table.until_thought().press("x");
            table.until("Step 1 of");
            for key in [Key::Right, Key::Char('b'), Key::Tab, Key::End] {
                table.key(key);
                for (width, height) in [(80, 24), (80, 70), (250, 24), (140, 40), (250, 70)] {
                    let text = text_of(&table.frame(width, height));
                    assert!(sections.iter().all(|section| text.contains(section)) && text.contains("waste"), "{text}");
                }
            }
        }
    }
}
