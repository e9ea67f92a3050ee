//! A program's output as numbers, words and marks, in one pass over its bytes.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token<'a> {
    /// Infinite for a word such as `inf` or `None`.
    Number(f64),
    Word(&'a str),
    Mark(char),
    LineEnd,
}

const NO_VALUE: [&str; 8] = ["inf", "infinity", "none", "null", "nil", "nan", "undefined", "NA"];

#[derive(Clone)]
pub(crate) struct Tokens<'a> {
    text: &'a str,
    /// Where the next token is looked for.
    pub at: usize,
    /// Where an imaginary number starts that has been given its real part.
    completed: Option<usize>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, completed: None }
    }

    pub fn numbers(text: &'a str) -> impl Iterator<Item = f64> {
        Self::new(text).filter_map(|token| match token {
            Token::Number(number) => Some(number),
            _ => None,
        })
    }

    pub fn words(text: &'a str) -> impl Iterator<Item = &'a str> {
        Self::new(text).filter_map(|token| match token {
            Token::Word(word) => Some(word),
            _ => None,
        })
    }

    #[inline]
    fn byte(&self, ahead: usize) -> u8 {
        self.text.as_bytes().get(self.at + ahead).copied().unwrap_or(0)
    }

    #[inline]
    fn skip_while(&mut self, holds: impl Fn(&u8) -> bool) {
        while holds(&self.byte(0)) {
            self.at += 1;
        }
    }

    /// Appends the digits that follow to `value`, and counts them.
    #[inline]
    fn digits(&mut self, value: &mut f64) -> i32 {
        let first = self.at;
        while self.byte(0).is_ascii_digit() {
            *value = *value * 10.0 + f64::from(self.byte(0) - b'0');
            self.at += 1;
        }
        (self.at - first) as i32
    }

    #[inline]
    fn number(&mut self) -> f64 {
        let (mut value, mut power) = (0.0, 0);
        self.digits(&mut value);
        if self.byte(0) == b'.' && self.byte(1).is_ascii_digit() {
            self.at += 1;
            power -= self.digits(&mut value);
        }
        if self.byte(0) | 0x20 == b'e' {
            let signs = usize::from(matches!(self.byte(1), b'+' | b'-'));
            if self.byte(1 + signs).is_ascii_digit() {
                let (sign, mut exponent) = (if self.byte(1) == b'-' { -1 } else { 1 }, 0.0);
                self.at += 1 + signs;
                self.digits(&mut exponent);
                power += sign * exponent.min(999.0) as i32;
            }
        }
        match power {
            0 => value,
            // Dividing keeps 2.50e+01 whole. NaN, from too many digits, becomes infinite.
            ..0 => (value / 10f64.powi(-power)).min(f64::INFINITY),
            _ => (value * 10f64.powi(power)).min(f64::INFINITY),
        }
    }

    /// The number whose sign or first digit is `at` some place.
    #[inline]
    fn signed(&mut self, at: usize, sign: f64) -> Token<'a> {
        let number = sign * self.number();
        Token::Number(if self.byte(0) == b'j' && self.gives_real_part(at) { 0.0 } else { number })
    }

    /// Python prints `(0+3j)` as `3j`. That is read twice, the first time as its real part.
    #[cold]
    fn gives_real_part(&mut self, at: usize) -> bool {
        let has_one = matches!(self.text.as_bytes()[..at], [.., b'0'..=b'9', b'+' | b'-']);
        let is_name = self.byte(1).is_ascii_alphanumeric() || self.byte(1) == b'=';
        let gives = !has_one && !is_name && self.completed.replace(at) != Some(at);
        if gives {
            self.at = at;
        }
        gives
    }

    fn word(&mut self, first: usize) -> Token<'a> {
        loop {
            Self::skip_while(self, u8::is_ascii_alphabetic);
            let wide = (self.byte(0) >= 0x80).then(|| self.text[self.at..].chars().next());
            let Some(letter) = wide.flatten().filter(|next| next.is_alphabetic()) else { break };
            self.at += letter.len_utf8();
        }
        let word = &self.text[first..self.at];
        // The digits in `int64(5)` or `Vector2i(1, 2)` belong to the name.
        if word.len() > 2 && self.byte(0).is_ascii_digit() {
            let digits = (0..2).take_while(|&ahead| self.byte(ahead).is_ascii_digit()).count();
            let name = digits + usize::from(self.byte(digits).is_ascii_alphabetic());
            if self.byte(name) == b'(' || (self.byte(name), self.byte(name + 1)) == (b' ', b'{') {
                self.at += name;
            }
        }
        let is_no_value = matches!(word.as_bytes()[0] | 0x20, b'i' | b'n' | b'u')
            && NO_VALUE.iter().any(|name| word.eq_ignore_ascii_case(name));
        if is_no_value { Token::Number(f64::INFINITY) } else { Token::Word(word) }
    }

    /// A minus is a sign unless it joins two things, as in `3-4`.
    fn minus(&mut self, at: usize) -> Token<'a> {
        let before = self.text.as_bytes()[..at].last();
        let joins =
            before.is_some_and(|byte| byte.is_ascii_alphanumeric() || b")]-".contains(byte));
        if !joins && self.byte(0).is_ascii_digit() {
            self.signed(at, -1.0)
        } else {
            Token::Mark('-')
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let at = self.at;
            let character = match *self.text.as_bytes().get(at)? {
                b'0'..=b'9' => return Some(self.signed(at, 1.0)),
                byte @ ..0x80 => char::from(byte),
                _ => self.text[at..].chars().next()?,
            };
            self.at += character.len_utf8();
            return Some(match character {
                ' ' | '\t' | '\u{a0}' | '\u{feff}' | '\u{200b}' => continue,
                '\r' if self.byte(0) == b'\n' => continue,
                '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Token::LineEnd,
                // A terminal's colour code.
                '\u{1b}' if self.byte(0) == b'[' => {
                    Self::skip_while(self, |byte| b"[;0123456789".contains(byte));
                    self.at += usize::from(self.byte(0).is_ascii_alphabetic());
                    continue;
                }
                '-' | '−' => self.minus(at),
                '∞' => Token::Number(f64::INFINITY),
                _ if character.is_alphabetic() => self.word(at),
                _ => Token::Mark(character),
            });
        }
    }
}
