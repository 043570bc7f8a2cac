//! The page of one's own poker hands, and what a poker player asks of the table.

use super::{Harness, open};
use crate::games;
use crate::games::holdem::Holdem;
use felt::{Context, Key, Page};

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/hands.txt");

pub fn example_page(context: &mut Context) -> Box<dyn Page> {
    let histories = games::histories().unwrap();
    let subject = histories.own_hands(vec![EXAMPLE.into()]);
    games::whole(histories.game()).workbench_page(&subject, context).unwrap()
}

fn graded_page() -> Harness {
    let mut page = Harness::new(example_page);
    page.until_thought();
    page
}

#[test]
fn the_page_leads_from_a_habit_to_its_review_and_its_drill() {
    let mut page = graded_page();
    assert!(
        page.text().contains("+$7.65 after rake") && page.text().contains("Calling against a river bet"),
        "{}",
        page.text()
    );
    page.key(Key::Enter).until("was a mistake");
    assert!(page.text().contains(" BB") && !page.text().contains("try again"), "{}", page.text());
    page.key(Key::Esc).press("d").until("Drill 1");
    page.press("f").until("of 1 right").key(Key::Enter).until("Drill 2");
}

#[test]
fn filters_narrow_the_page_and_every_list_fits_every_size() {
    let mut page = graded_page();
    assert!(page.press("p").text().contains("BTN · 1 from 1 file"), "{}", page.text());
    page.press("ppp").press("t2026-03-02").key(Key::Enter);
    assert!(page.text().contains("from 2026-03-02 · 1 from 1 file"), "{}", page.text());
    page.press("t").key(Key::Enter);
    for wanted in ["Folding", "A♠ J♠", "raises", "After a limp"] {
        for (width, height) in [(40, 24), (44, 30), (80, 24), (100, 24), (120, 36), (250, 70)] {
            let text = super::harness::text_of(&page.frame(width, height));
            assert!(text.contains(wanted), "{text}");
        }
        page.key(Key::Tab);
    }
}

#[test]
fn a_bet_is_shown_and_typed_in_big_blinds_by_the_setting() {
    let mut table = Harness::playing(open::<Holdem>(r#"(seats: ["human", "greedy", "greedy"], seed: 1)"#));
    table.app.context.preferences.settings.stacks_in_big_blinds = true;
    table.until("Your turn").wait(400);
    assert!(table.text().contains("1 BB to call, pot 1.5 BB") && table.text().contains("BTN"), "{}", table.text());
    assert!(table.press("1.5").key(Key::Enter).text().contains("from 2 to 100 big blinds"), "{}", table.text());
    table.key(Key::Esc).press("2.5").key(Key::Enter).until("97.5 BB");
}

#[test]
fn a_fold_can_go_straight_to_the_next_hand() {
    let mut table = Harness::playing(open::<Holdem>(
        r#"(seats: ["human", "loose", "loose", "loose"], seed: 1, deals: [(dealer: 1)])"#,
    ));
    table.until("Your turn").press("z");
    let pressed_at = table.app.context.now;
    for _ in 0..200 {
        table.until_thought().wait(0);
    }
    assert!(table.text().contains("hand 2") && table.app.context.now == pressed_at, "{}", table.text());
}
