//! The record as figures, bars and charts.

use jiff::ToSpan;
use jiff::civil::Date;

use super::{RecordPage, tabs};
use crate::app::draw_title;
use crate::games;
use crate::games::GameId;
use crate::stats::{DealResult, Figures, Trend, words};
use engine::expert::Grade;
use engine::text::{capitalised, grouped, signed};
use felt::{
    Canvas, Chart, Column, Constraint, Context, Field, Frame, Hit, Ink, Layout, Line, Margin, Paint, Rect, Row,
    centred, graph, padded, whole_paragraphs,
};
use table::store::Tally;

/// From so many rows the leading figures are in large letters.
const ROOMY: u16 = 30;
const LABEL: u16 = 11;
const MOST_DAYS: u16 = 60;

fn tally_line(label: &str, tally: Tally) -> Line {
    let figures = format!("{:>10}", words::won_of(tally));
    Line::plain(padded(label, LABEL)).bar(tally.share_won(), Ink::Good).right(figures)
}

fn paint_leading_figures(canvas: &mut Canvas<'_>, area: Rect, figures: &Figures, today: Date) {
    let (wins, days) = (figures.wins, figures.days_in_a_row(today));
    let best_moves = figures.grades.share(Grade::Best).map_or("−".into(), |share| format!("{:.0}", 100.0 * share));
    let tiles = [
        (grouped(figures.total.won), format!("won of {}", grouped(figures.total.played))),
        (wins.current.to_string(), format!("in a row, best {}", wins.best)),
        (days.current.to_string(), format!("days, best {}", days.best)),
        (best_moves, "% best moves".to_owned()),
    ];
    let places: [Rect; 4] = Layout::horizontal([Constraint::Fill(1); 4]).spacing(1).areas(area);
    for (place, (figure, label)) in places.into_iter().zip(tiles) {
        canvas.fill(place, Paint::Panel);
        let [top, bottom] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(place);
        canvas.headline(top, Paint::Accent, &figure);
        canvas.text_centred(bottom, Ink::Plain, &label);
    }
}

fn paint_trend(canvas: &mut Canvas<'_>, area: Rect, figures: &Figures) {
    let area = canvas.section(area, "Share of best moves");
    let Some(trend) = Trend::of(figures) else {
        let note =
            Line::faint("The coach grades your unaided moves after each deal. A few more, and the chart starts.");
        return canvas.lines(area, &whole_paragraphs([note], area));
    };
    let [plot, foot] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
    let [axis, plot] = Layout::horizontal([Constraint::Length(5), Constraint::Fill(1)]).areas(plot);
    canvas.text(axis, Ink::Faint, "100%");
    canvas.text(Rect { y: axis.bottom().saturating_sub(1), height: 1, ..axis }, Ink::Faint, "  0%");
    canvas.lines(plot, &graph(&trend.shares, plot.width, plot.height, Ink::Info));
    let end = |day: Date, share| format!("{} {}", day.strftime("%-d %b"), words::percent(share));
    let ends = Line::faint(end(trend.since, trend.at_first())).right_in(Ink::Strong, end(trend.until, trend.lately()));
    canvas.line(Rect { y: foot.y, height: 1, ..plot }, &ends);
}

/// The deals won on each of the latest days, in the shadow of those played.
fn paint_days(canvas: &mut Canvas<'_>, area: Rect, figures: &Figures, today: Date) {
    let days = (area.width.saturating_sub(4) / 3).min(MOST_DAYS);
    let area = canvas.section(area, &format!("Won and played, last {days} days"));
    let column = |day: Date| {
        let tally = figures.by_day.get(&day);
        Column {
            missed: tally.map(|tally| tally.played as f64),
            mark: (Ink::Faint, day.day().to_string()),
            ..Column::new(tally.map(|tally| tally.won as f64), Ink::Good)
        }
    };
    let mut columns: Vec<Column> = today.series(-1.day()).take(days.into()).map(column).collect();
    columns.reverse();
    Chart { columns, cursor: None, least_top: 4.0 }.draw(canvas, area, |deals| format!("{:.0}", deals.abs()));
}

fn latest_results(figures: &Figures, columns: u16) -> Line {
    let shown = &figures.results[figures.results.len().saturating_sub(columns.saturating_sub(LABEL).into())..];
    shown.iter().fold(Line::plain(padded("Latest", LABEL)), |line, result| match result {
        DealResult::Won => line.then(Ink::Good, "●"),
        DealResult::WonWithHelp => line.then(Ink::Info, "○"),
        DealResult::Lost => line.then(Ink::Faint, "·"),
    })
}

impl RecordPage {
    pub(super) fn paint(&self, canvas: &mut Canvas<'_>, frame: Frame, context: &Context) {
        canvas.backdrop(frame.body);
        let page = frame.body.inner(Margin::new(1 + frame.body.width / 50, frame.body.height / 30));
        let is_roomy = frame.body.height >= ROOMY;
        let heights = [1, if frame.is_narrow() { 0 } else { 2 + 4 * u16::from(is_roomy) }].map(Constraint::Length);
        let [tab_row, leading, rest] =
            Layout::vertical([heights[0], heights[1], Constraint::Fill(1)]).spacing(1).areas(page);
        let tab = |game: Option<GameId>| {
            (game.map_or("All", |game| game.info().title).to_owned(), game == self.game, Hit::of(game))
        };
        let shown = tabs().into_iter().filter(|&game| !frame.is_narrow() || game == self.game);
        canvas.buttons(tab_row, &shown.map(tab).collect::<Vec<_>>());

        let (figures, today) = (self.person().at(self.game), words::today());
        paint_leading_figures(canvas, leading, figures, today);
        if figures.total.played == 0 && self.stats.standings(self.game).is_empty() {
            let lines = felt::wrapped([Line::plain(words::NOTHING_YET)], rest.width);
            for (row, line) in centred(rest, rest.width, lines.len() as u16).rows().zip(&lines) {
                canvas.line_centred(row, line);
            }
        } else if frame.is_narrow() {
            canvas.lines(rest, &self.lists(rest));
        } else {
            let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).spacing(3).areas(rest);
            canvas.lines(left, &self.lists(left));
            let [trend, days] = Layout::vertical([Constraint::Fill(1); 2]).spacing(1).areas(right);
            paint_trend(canvas, trend, figures);
            paint_days(canvas, days, figures, today);
        }

        draw_title(canvas, frame, ["cardtable", "record"], context);
        if let Some(field) = &self.new_name {
            return frame.footer(canvas, field.line(), &Field::keys("rename"));
        }
        let usual = Line::heading(format!("{}.", words::title(self.person(), self.game)))
            .then(Ink::Faint, " A figure after + is wins with help.");
        let fault = self.stats.complaint().map(|fault| Line::new(Ink::Bad, fault));
        frame.footer(canvas, self.notice.clone().or(fault).unwrap_or(usual), &self.keys());
    }

    /// What matters most comes first, and a list that does not fit whole is left out.
    fn lists(&self, area: Rect) -> Vec<Line> {
        let (person, figures) = (self.person(), self.person().at(self.game));
        let by_level = figures.by_opposition.iter().map(|(row, &tally)| tally_line(&capitalised(row.name()), tally));
        let games = games::all().into_iter().filter(|_| self.game.is_none());
        let by_game = games.map(|game| tally_line(game.info().title, person.at(Some(game)).total));
        let latest = (!figures.results.is_empty()).then(|| latest_results(figures, area.width));
        let friends = self.game.and_then(|game| self.stats.among_friends(game));
        let running =
            friends.map(|standings| felt::standings_sections(standings, area.width)).map(|[_, running]| running.lines);
        let bests = figures.bests.iter().flat_map(|bests| {
            [Line::plain("Score").right(signed(bests.score)), Line::plain("Longest run").right(bests.run.to_string())]
        });
        let lists: [(&str, Vec<Line>); 5] = [
            ("With friends", running.unwrap_or_default()),
            ("Best, on your own", bests.collect()),
            ("Standings", self.standings(usize::from(area.height / 3))),
            ("Won, by opponents", by_level.chain(latest).collect()),
            ("Won, by game", by_game.collect()),
        ];
        let mut lines = Vec::new();
        for (title, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
            if lines.len() + list.len() < area.height.into() {
                lines.extend([Line::ruled(title)].into_iter().chain(list).chain([Line::default()]));
            }
        }
        lines
    }

    /// So many rows, among which is the chosen person's.
    fn standings(&self, rows: usize) -> Vec<Line> {
        let standings = self.stats.standings(self.game);
        let chosen = self.row_in(&standings);
        let mut lines = Vec::new();
        for (row, (place, person)) in standings.iter().enumerate().skip((chosen + 1).saturating_sub(rows)).take(rows) {
            let (ink, mark) = if row == chosen { (Ink::Accent, "▸") } else { (Ink::Plain, " ") };
            let line =
                Line::new(ink, format!("{place}. {}", person.name)).right(words::won_of(person.at(self.game).total));
            lines.push(line.marked(ink, mark).on_click(Hit::of(Row(row))));
        }
        lines
    }
}
