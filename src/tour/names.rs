//! City names as people type them.

use super::City;
use crate::error::{Cause, LINE_ENDS, Result, quoted};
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

/// The most words in a name that is looked for within a list without commas.
const LONGEST_NAME: usize = 4;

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
        let mut names = Self { exact, folded: HashMap::new(), spellings: Vec::new() };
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
        let mut found = Vec::new();
        let items =
            list.split(|character| ",;\t|>→".contains(character) || LINE_ENDS.contains(&character));
        for item in items {
            let words: Vec<&str> = item.split_whitespace().collect();
            let mut rest = &words[..];
            while let [word, others @ ..] = rest {
                let mut lengths = (1..=rest.len().min(LONGEST_NAME))
                    .rev()
                    .chain([rest.len()].into_iter().filter(|_| rest.len() == words.len()));
                if let Some((city, length)) = lengths.find_map(|length| {
                    self.look_up(&rest[..length].join(" "), cities).zip(Some(length))
                }) {
                    let city = city.map_err(|cause| cause.at(list, word))?;
                    found.extend((!found.contains(&city)).then_some(city));
                    rest = &rest[length..];
                } else if is_decoration(word) {
                    rest = others;
                } else {
                    let unknown = rest.iter().take_while(|word| {
                        !is_decoration(word) && self.look_up(word, cities).is_none()
                    });
                    let name = rest[..unknown.count().max(1)].join(" ");
                    return self
                        .find(&name, cities)
                        .map(|_| found)
                        .map_err(|cause| cause.at(list, word));
                }
            }
        }
        Ok(found)
    }
}

/// A bullet, a list's number or a conjunction.
fn is_decoration(word: &str) -> bool {
    let is_numbering = word.ends_with(['.', ')']) && !word.contains(char::is_alphabetic);
    is_numbering || matches!(fold(word).as_str(), "" | "and" | "i" | "та")
}
