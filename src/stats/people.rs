//! Whose record a name at a table belongs to.

use std::collections::HashMap;

use super::Person;
use engine::Seating;
use engine::text::are_alike;
use table::store::Settings;

/// The people of a record that is being summed. The user is the first.
pub(super) struct People<'a> {
    settings: &'a Settings,
    /// Who has the deals that were played as "You".
    heir: &'a str,
    all: Vec<Person>,
    /// By each name as the tables wrote it.
    places: HashMap<&'a str, usize>,
}

impl<'a> People<'a> {
    /// Deals played as "You" go to the first of the user's names that was played under. So they stay with their
    /// player when somebody else takes the keyboard and changes the name, and a name that was mistyped takes nothing.
    pub fn new(settings: &'a Settings, played_under: impl Iterator<Item = &'a str>) -> Self {
        let own = Some(settings.name.trim()).filter(|name| !name.is_empty());
        let mut spellings: Vec<&str> = Vec::new();
        for name in played_under {
            if !spellings.contains(&name) {
                spellings.push(name);
            }
        }
        let has_played =
            |name: &&str| spellings.iter().any(|it| are_alike(settings.record_name(it), settings.record_name(name)));
        let first = settings.former_names.iter().map(String::as_str).find(has_played);
        let heir = first.or(own).unwrap_or(Seating::YOU);
        let user = Person { name: settings.record_name(own.unwrap_or(heir)).to_owned(), ..Person::default() };
        Self { settings, heir, all: vec![user], places: HashMap::new() }
    }

    pub fn called(&mut self, name: &'a str) -> &mut Person {
        let place = *self.places.entry(name).or_insert_with(|| {
            let name = self.settings.record_name(if are_alike(name, Seating::YOU) { self.heir } else { name });
            self.all.iter().position(|person| are_alike(&person.name, name)).unwrap_or_else(|| {
                self.all.push(Person { name: name.to_owned(), ..Person::default() });
                self.all.len() - 1
            })
        });
        &mut self.all[place]
    }

    /// A user with no name and no deals is taken to be whoever has played most at this keyboard.
    pub fn into_list(mut self) -> Vec<Person> {
        let is_nobody = self.all[0].name == Seating::YOU && self.all[0].overall.total.played == 0;
        if is_nobody && self.all.iter().any(|person| person.is_local) {
            self.all.remove(0);
            self.all.sort_by_key(|person| std::cmp::Reverse((person.is_local, person.overall.total.played)));
        }
        self.all
    }
}

/// Moves a person's record to another name, where it joins any that is there.
#[cfg(feature = "tui")]
pub fn rename(settings: &mut Settings, old: &str, new: &str) {
    if are_alike(old, Seating::YOU) || are_alike(settings.record_name(settings.name.trim()), old) {
        new.clone_into(&mut settings.name);
    }
    if are_alike(old, Seating::YOU) {
        return;
    }
    settings.renamed.retain(|from, _| !are_alike(from, new) && !are_alike(from, old));
    for target in settings.renamed.values_mut().filter(|target| are_alike(target, old)) {
        new.clone_into(target);
    }
    settings.renamed.insert(old.to_owned(), new.to_owned());
}
