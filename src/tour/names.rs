//! City names as people type them.

use super::City;
use crate::error::{Cause, LINE_ENDS, Result, offset, quoted};
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

/// Older names and other romanisations, for any board that has the city named first.
const ALIASES: &str = "Lviv Lvov Lwow Lemberg,Uzhhorod Uzhgorod,Drohobych Drogobych,Ternopil Ternopol,\
Ivano-Frankivsk Ivano-Frankovsk Frankivsk Франківськ,Chernivtsi Chernovtsy Chernivci,Lutsk Luck,Rivne Rovno,\
Zhytomyr Zhitomir,Kyiv Kiev Kyyiv Kiyiv Kyjiv,Chernihiv Chernigov Chernigiv,Kharkiv Kharkov Harkiv,Pryluky Priluki,\
Khmelnytskyi Khmelnytsky Khmelnytskyy Khmelnitsky Khmelnitskiy Khmelnytskiy,\
Kamianets-Podilskyi Kamyanets-Podilsky Kamyanets-Podilskyi Kamianets-Podilsky Kamenets-Podolsky Kamenets-Podolskiy,\
Vinnytsia Vinnytsya Vinnitsa Vinnitsya,Bila_Tserkva Belaya_Tserkov,Cherkasy Cherkassy,Kremenchuk Kremenchug,\
Kropyvnytskyi Kropyvnytsky Kropyvnytskyy Kropivnitsky Kirovohrad Kirovograd Кіровоград,\
Dnipro Dnepr Dnipropetrovsk Dnepropetrovsk Дніпропетровськ,Kryvyi_Rih Krivoy_Rog Krivoi_Rog Kryvyy_Rih Kryviy_Rih,\
Zaporizhzhia Zaporizhia Zaporizhzhya Zaporizhya Zaporozhye Zaporozhie,Odesa Odessa,Mykolaiv Mykolayiv Nikolaev Nikolayev,\
Lozova Lozovaya,Lysychansk Lisichansk,Sloviansk Slovyansk Slavyansk,Luhansk Lugansk";

/// What parts the names in a list, besides spaces and line ends.
const LIST_MARKS: [char; 6] = [',', ';', '\t', '|', '>', '→'];

/// Bounds the work for each word of a list. A longer name can still be typed alone.
const MOST_WORDS: usize = 16;

/// The letters and digits of a name, in lower case and without accents.
pub(super) fn fold(name: &str) -> String {
    // The Ukrainian apostrophe and the soft sign's prime are classed as letters.
    let counts = |character: &char| {
        character.is_alphanumeric() && !('\u{2b9}'..='\u{2bf}').contains(character)
    };
    // A keyboard without the Ukrainian і gives the Latin one.
    let lower = name.chars().flat_map(char::to_lowercase).nfd().filter(counts);
    lower.map(|character| if character == 'і' { 'i' } else { character }).collect()
}

pub(super) struct Names {
    /// Each name exactly as the file gives it.
    exact: HashMap<String, usize>,
    /// For each folded name, its entry in `spellings`.
    folded: HashMap<String, usize>,
    spellings: Vec<Spelling>,
    /// The most words in which a name may be typed.
    most_words: usize,
}

struct Spelling {
    folded: String,
    city: usize,
    /// Another city whose name folds to the same.
    rival: Option<usize>,
}

impl Names {
    pub fn of(cities: &[City]) -> Self {
        let exact =
            cities.iter().enumerate().map(|(index, city)| (city.name.clone(), index)).collect();
        let mut names =
            Self { exact, folded: HashMap::new(), spellings: Vec::new(), most_words: 4 };
        for (index, city) in cities.iter().enumerate() {
            [&city.name]
                .into_iter()
                .chain(&city.local_name)
                .for_each(|name| names.add(name, index, true));
        }
        for (name, aliases) in ALIASES.split(',').filter_map(|group| group.split_once(' ')) {
            if let Some(&city) = names.exact.get(&name.replace('_', " ")) {
                aliases.split(' ').for_each(|alias| names.add(alias, city, false));
            }
        }
        names
    }

    fn add(&mut self, name: &str, city: usize, is_own_name: bool) {
        let words = name.split(|mark: char| !mark.is_alphanumeric()).count();
        self.most_words = self.most_words.max(words.min(MOST_WORDS));
        let folded = fold(name);
        match self.folded.get(&folded).map(|&index| &mut self.spellings[index]) {
            Some(known) if is_own_name && known.city != city => known.rival = Some(city),
            Some(_) => {}
            None => {
                self.folded.insert(folded.clone(), self.spellings.len());
                self.spellings.push(Spelling { folded, city, rival: None });
            }
        }
    }

    fn look_up(&self, name: &str, cities: &[City]) -> Option<std::result::Result<usize, Cause>> {
        if let Some(&city) = self.exact.get(name.trim()) {
            return Some(Ok(city));
        }
        let folded = Some(fold(name)).filter(|folded| !folded.is_empty())?;
        let Spelling { city, rival, .. } = self.spellings[*self.folded.get(&folded)?];
        let shown = |city: usize| quoted(&cities[city].name);
        let ambiguous = |rival| Cause::AmbiguousCity {
            found: quoted(name),
            first: shown(city),
            second: shown(rival),
        };
        Some(rival.map_or(Ok(city), |rival| Err(ambiguous(rival))))
    }

    pub fn find(&self, name: &str, cities: &[City]) -> std::result::Result<usize, Cause> {
        self.look_up(name, cities).unwrap_or_else(|| {
            let typed: String = fold(name).chars().take(64).collect();
            let likeness =
                |spelling: &&Spelling| strsim::jaro_winkler(&typed, &spelling.folded).to_bits();
            let city = &cities
                [self.spellings.iter().max_by_key(likeness).map_or(0, |nearest| nearest.city)];
            let is_latin =
                typed.chars().filter(char::is_ascii).count() * 2 >= typed.chars().count();
            let suggestion =
                city.local_name.as_ref().filter(|_| !is_latin).unwrap_or(&city.name).clone();
            Err(Cause::UnknownCity { found: quoted(name.trim()), suggestion })
        })
    }

    pub fn find_all(&self, list: &str, cities: &[City]) -> Result<Vec<usize>> {
        if let Some(&city) = self.exact.get(list.trim()) {
            return Ok(vec![city]);
        }
        let mut found = Vec::new();
        for line in list.split(LINE_ENDS) {
            let words = line.split(|mark: char| mark.is_whitespace() || LIST_MARKS.contains(&mark));
            let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
            let mut rest = &words[..];
            while let [word, others @ ..] = rest {
                let span = |length: usize| {
                    &line[offset(line, word)
                        ..offset(line, rest[length - 1]) + rest[length - 1].len()]
                };
                let mut lengths = (1..=rest.len().min(self.most_words)).rev();
                if let Some((city, length)) = lengths
                    .find_map(|length| self.look_up_in_list(span(length), cities).zip(Some(length)))
                {
                    let city = city.map_err(|cause| cause.at(list, word))?;
                    found.extend((!found.contains(&city)).then_some(city));
                    rest = &rest[length..];
                } else if is_decoration(word) {
                    rest = others;
                } else {
                    let unknown = (2..=rest.len().min(self.most_words)).take_while(|&length| {
                        let last = rest[length - 1];
                        !span(length).contains(LIST_MARKS)
                            && !is_decoration(last)
                            && self.look_up(last, cities).is_none()
                    });
                    return self
                        .find(span(unknown.last().unwrap_or(1)), cities)
                        .map(|_| found)
                        .map_err(|cause| cause.at(list, word));
                }
            }
        }
        Ok(found)
    }

    /// A name runs over a comma, or another mark of lists, only if the city's own name has it.
    fn look_up_in_list(
        &self,
        span: &str,
        cities: &[City],
    ) -> Option<std::result::Result<usize, Cause>> {
        if !span.contains(LIST_MARKS) || self.exact.contains_key(span) {
            return self.look_up(span, cities);
        }
        let closes_quote =
            span.rsplit(LIST_MARKS).skip(1).any(|item| item.ends_with(['"', '\'', '”', '»']));
        let parts = |name: &str| name.split(LIST_MARKS).map(fold).collect::<Vec<_>>();
        let is_alike = |name: &String| {
            name.matches(LIST_MARKS).eq(span.matches(LIST_MARKS)) && parts(name) == parts(span)
        };
        let Spelling { city, rival, .. } = self.spellings[*self.folded.get(&fold(span))?];
        let is_named = |&city: &usize| {
            [&cities[city].name].into_iter().chain(&cities[city].local_name).any(is_alike)
        };
        [city]
            .into_iter()
            .chain(rival)
            .any(|city| !closes_quote && is_named(&city))
            .then(|| self.look_up(span, cities))?
    }
}

/// A bullet, a list's number or a conjunction.
fn is_decoration(word: &str) -> bool {
    let is_numbering = word.ends_with(['.', ')']) && !word.contains(char::is_alphabetic);
    // Folding turns й into и.
    is_numbering || matches!(fold(word).as_str(), "" | "and" | "i" | "и" | "та")
}
