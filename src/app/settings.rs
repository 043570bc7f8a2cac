//! The settings, beside some cards that show them.

use super::questions::{Answer, Question, help_for};
use crate::ASSETS;
use engine::Seating;
use engine::lists::step_round;
use felt::{
    Art, Canvas, CardLook, Chips, Choice, Constraint, Context, Corners, Felt, Frame, Hit, Ink, Input, Key, KeyMap,
    Layout, Line, Margin, Nav, Page, Plate, Rect, centred, wrapped,
};
use table::Pace;
use table::store::Settings;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Setting {
    Name,
    Theme,
    TextCards,
    Ascii,
    Motion,
    Pace,
    DimUnplayable,
    OnlyCard,
    BigBlinds,
    PotOdds,
}

/// Each with the heading that it starts, its label and its help.
const ROWS: [(Setting, Option<&str>, &str, &str); 10] = [
    (Setting::Name, Some("You"), "Name", "What new tables call you, when you play alone."),
    (Setting::Theme, Some("The look"), "Theme", "The colours. A file in the themes folder adds your own."),
    (Setting::TextCards, None, "Text-only cards", "For a font that lacks the block characters."),
    (Setting::Ascii, None, "ASCII only", "For a terminal that lacks the suits and the box lines too."),
    (Setting::Motion, None, "Motion", "Cards fly and chips slide. Any key finishes a movement."),
    (Setting::Pace, Some("At the table"), "Pace", "How fast the bots move. + and - change it at a table."),
    (Setting::DimUnplayable, None, "Dim unplayable cards", "Never at Tri-Peaks, where spotting them is the game."),
    (
        Setting::OnlyCard,
        None,
        "An only card plays itself",
        "A turn with one legal card needs no key. ! changes it at a table.",
    ),
    (Setting::BigBlinds, None, "Count in big blinds", "At Hold'em, for stacks, pots and bets, in place of chips."),
    (Setting::PotOdds, None, "Pot odds", "At Hold'em, the price of a call and your share. It does not count as help."),
];

impl Setting {
    fn value(self, context: &Context) -> String {
        let settings = &context.preferences.settings;
        let flag = |is_on: bool| if is_on { "on" } else { "off" }.to_owned();
        match self {
            Self::Name => own_name(settings).to_owned(),
            Self::Theme => context.look.theme_name.clone(),
            Self::TextCards => flag(settings.text_cards),
            Self::Ascii => flag(settings.ascii || context.overrides.ascii),
            Self::Motion => flag(context.look.has_motion),
            Self::Pace => format!("{} of {}", context.preferences.pace().number(), Pace::FASTEST.number()),
            Self::DimUnplayable => flag(settings.dim_unplayable),
            Self::OnlyCard => flag(settings.play_only_card),
            Self::BigBlinds => flag(settings.stacks_in_big_blinds),
            Self::PotOdds => flag(settings.pot_odds),
        }
    }
}

pub fn own_name(settings: &Settings) -> &str {
    if settings.name.trim().is_empty() { Seating::YOU } else { settings.name.trim() }
}

#[derive(Clone, Copy)]
enum Action {
    Step(isize),
    Change(isize),
    Name,
    Help,
    Back,
    Quit,
}

#[derive(Default)]
pub struct SettingsPage {
    row: usize,
    question: Option<Question>,
}

impl SettingsPage {
    fn keys() -> KeyMap<Action> {
        let mut keys = KeyMap::default();
        keys.up_and_down(Action::Step, "move").on_the_bar("");
        keys.pair([(Key::Left, Action::Change(-1)), (Key::Right, Action::Change(1))], "change");
        keys.unlisted(Key::Enter, Action::Change(1));
        keys.unlisted(' ', Action::Change(1));
        keys.unlisted(Key::Tab, Action::Step(1));
        keys.bind('n', Action::Name, "your name");
        keys.bind('?', Action::Help, "this help").help_only();
        keys.bind(Key::Esc, Action::Back, "back");
        keys.bind('q', Action::Quit, "quit");
        keys
    }

    /// What is chosen here wins over the command line.
    fn change(&mut self, direction: isize, context: &mut Context) {
        match ROWS[self.row].0 {
            Setting::Name => self.question = Some(Question::own_name()),
            Setting::Theme => {
                let names = ASSETS.theme_names(&context.services.store.home);
                let at = names.iter().position(|name| *name == context.look.theme_name);
                let next = at.map_or(0, |at| step_round(at, direction, names.len()));
                context.overrides.theme = None;
                context.change_look(|settings| {
                    settings.theme.clone_from(&names[next]);
                    settings.theme_chosen = true;
                });
            }
            Setting::Ascii => {
                let was_forced = std::mem::take(&mut context.overrides.ascii);
                context.change_look(|settings| settings.ascii = !(settings.ascii || was_forced));
            }
            Setting::Motion => {
                let had_motion = context.look.has_motion;
                context.overrides.motion = None;
                context.change_look(|settings| settings.motion = !had_motion);
            }
            Setting::Pace => {
                let pace = context.preferences.pace().changed_by(direction);
                context.preferences.change(|settings| settings.pace = pace.number());
            }
            Setting::TextCards => context.change_look(|settings| settings.text_cards ^= true),
            Setting::DimUnplayable => context.preferences.change(|settings| settings.dim_unplayable ^= true),
            Setting::OnlyCard => context.preferences.change(|settings| settings.play_only_card ^= true),
            Setting::BigBlinds => context.preferences.change(|settings| settings.stacks_in_big_blinds ^= true),
            Setting::PotOdds => context.preferences.change(|settings| settings.pot_odds ^= true),
        }
    }
}

fn draw_side(canvas: &mut Canvas<'_>, side: Rect, context: &Context) {
    let folder = context.services.store.home.0.display().to_string();
    let files = wrapped([Line::faint("Your files are kept in ").then(Ink::Plain, folder)], side.width);
    let words_rows = (files.len() as u16).min(side.height / 3);
    let [sample, words] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(words_rows)]).spacing(1).areas(side);
    draw_sample(canvas, sample, &context.preferences.settings);
    canvas.lines(words, &files);
}

/// A corner of a game: two cards that can be played, two that cannot, a pot and one's plate.
fn draw_sample(canvas: &mut Canvas<'_>, area: Rect, settings: &Settings) {
    let mut felt = Felt::new(Rect { height: area.height - 1, ..area }, Corners::Rounded);
    let plate = Rect { y: area.bottom() - 2, ..centred(area, 20, 2) };
    let (stack, pot) = if settings.stacks_in_big_blinds { ("100 BB", "18 BB") } else { ("2,000", "360") };
    let own = Plate { name: own_name(settings).into(), lines: vec![Line::plain(stack)], ..Plate::default() };
    felt.add(plate, Art::Plate(own)).on_click(Hit::Key('n'.into()));
    let cloth = Rect { height: area.height - 2, ..area }.inner(Margin::new(2 + area.width / 12, 1 + area.height / 12));
    let [chips, cards] = Layout::vertical([Constraint::Length(1 + cloth.height / 8), Constraint::Fill(1)]).areas(cloth);
    felt.add(chips, Art::Chips(Chips { count: 36, label: pot.into() }));
    felt.draw(canvas);
    let [playable, others] = Layout::horizontal([Constraint::Fill(1); 2]).spacing(1).areas(cards);
    canvas.fan(playable, "As Kh", CardLook::Plain);
    canvas.fan(others, "Qc 7d", if settings.dim_unplayable { CardLook::Dim } else { CardLook::Plain });
}

impl Page for SettingsPage {
    fn input(&mut self, input: Input, context: &mut Context) -> Nav {
        if let Some(question) = &mut self.question {
            if !matches!(question.answer(&input, context), Answer::Awaited) {
                self.question = None;
            }
            return Nav::Stay;
        }
        let action = match input {
            _ if input.is_click_on_row(self.row) => Some(Action::Change(1)),
            _ if let Some(rows) = input.menu_step(self.row) => Some(Action::Step(rows)),
            _ => Self::keys().answer(&input),
        };
        match action {
            Some(Action::Step(rows)) => self.row = self.row.saturating_add_signed(rows).min(ROWS.len() - 1),
            Some(Action::Change(direction)) => self.change(direction, context),
            Some(Action::Name) => self.question = Some(Question::own_name()),
            Some(Action::Help) => return help_for(None, Self::keys().help().collect()),
            Some(Action::Back) => return Nav::Back,
            Some(Action::Quit) => return Nav::Quit,
            None => {}
        }
        Nav::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        canvas.backdrop(frame.body);
        let (menu, side) = frame.split_for_menu();
        let choices = ROWS.map(|(setting, heading, label, note)| Choice {
            heading,
            label: label.to_owned(),
            value: setting.value(context).into(),
            note,
        });
        canvas.choices(menu, &choices, self.row);
        if let Some(side) = side {
            draw_side(canvas, side.inner(Margin::new(1, 1)), context);
        }
        super::draw_title(canvas, frame, ["cardtable", "settings"], context);
        let fault = context.preferences.fault.as_ref().or(context.look.fault.as_ref());
        match (&self.question, fault) {
            (Some(question), _) => question.draw(canvas, frame),
            (None, Some(fault)) => frame.footer(canvas, Line::new(Ink::Bad, fault), &Self::keys()),
            (None, None) => frame.footer(canvas, Line::heading(ROWS[self.row].3), &Self::keys()),
        }
    }
}
