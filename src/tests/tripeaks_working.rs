//! How the Tri-Peaks bots show their working.

use felt::Key;

use super::Harness;
use super::open;
use super::text_of;
use crate::games::tripeaks::TriPeaks;

#[test]
fn steps_are_drawn_at_every_size() {
    for (bot, section) in [("branch-and-bound", "Best line so far"), ("greedy", "Greedy")] {
        for rules in ["()", "(peaks: 1, rows: 2)", "(peaks: 4)", "(peaks: 2, rows: 5)"] {
            let mut table =
                Harness::watching(&open::<TriPeaks>(&format!(r#"(seed: 3, seats: ["{bot}"], rules: {rules})"#)));
            table.until_thought().press("x");
            table.until("Step 1 of");
            for key in [Key::Right, Key::Char('b'), Key::Tab, Key::End] {
                table.key(key);
                for (width, height) in [(80, 24), (80, 70), (250, 24), (140, 40), (250, 70)] {
                    let text = text_of(&table.frame(width, height));
                    assert!(text.contains(section) && text.contains("waste"), "{text}");
                }
            }
        }
    }
}
