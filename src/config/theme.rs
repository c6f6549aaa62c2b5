//! Themes: a colour for each role, at each depth that a terminal may have.

use ratatui::style::Color;

use super::Problems;
use super::problem::{Expected, Fault};
use super::reader::{Field, Reader, normal};

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    True,
    Indexed,
    Ansi,
    None,
}

macro_rules! roles {
    ($($role:ident $name:literal),* $(,)?) => {
        /// What a colour is for. `assets/themes/dark.toml` explains each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Role {
            $($role),*
        }

        const ROLES: &[&str] = &[$($name),*];
    };
}

roles! {
    Background "background", Text "text", Muted "muted", Border "border", Accent "accent",
    Selection "selection", SelectionText "selection_text",
    Good "good", Warning "warning", Danger "danger",
    Black "black", White "white", Cross "cross", Nought "nought",
    Wood "wood", WoodLine "wood_line", WoodLabel "wood_label",
    WoodCursor "wood_cursor", WoodLast "wood_last", WoodMark "wood_mark",
    Baize "baize", BaizeOther "baize_other", BaizeFrame "baize_frame", BaizeLabel "baize_label",
    BaizeCursor "baize_cursor", BaizeLast "baize_last", BaizeMark "baize_mark",
    Tile "tile", TileCursor "tile_cursor", TileLast "tile_last",
    Winning "winning", Pointed "pointed", Forbidden "forbidden",
}

/// One colour at each depth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Colour {
    rgb: Color,
    indexed: Color,
    ansi: Color,
}

/// The sixteen named colours, with how xterm shows them.
const ANSI: [(&str, [u8; 3]); 16] = [
    ("black", [0, 0, 0]),
    ("red", [205, 0, 0]),
    ("green", [0, 205, 0]),
    ("yellow", [205, 205, 0]),
    ("blue", [0, 0, 238]),
    ("magenta", [205, 0, 205]),
    ("cyan", [0, 205, 205]),
    ("white", [229, 229, 229]),
    ("bright_black", [127, 127, 127]),
    ("bright_red", [255, 0, 0]),
    ("bright_green", [0, 255, 0]),
    ("bright_yellow", [255, 255, 0]),
    ("bright_blue", [92, 92, 255]),
    ("bright_magenta", [255, 0, 255]),
    ("bright_cyan", [0, 255, 255]),
    ("bright_white", [255, 255, 255]),
];

/// How an entry of the 256-colour palette looks.
fn palette(index: u8) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match index {
        0..16 => ANSI[usize::from(index)].1,
        16..232 => [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level),
        _ => [8 + 10 * (index - 232); 3],
    }
}

fn nearest(rgb: [u8; 3], among: impl Iterator<Item = u8>) -> Color {
    let distance = |index: &u8| -> u32 {
        palette(*index).iter().zip(rgb).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    among.min_by_key(distance).map_or(Color::Reset, Color::Indexed)
}

impl Colour {
    /// Reads `#rrggbb`, a palette number, a name or `default`, or one for each depth in turn.
    fn parse(words: &[String]) -> Option<Colour> {
        let colours: Vec<Color> =
            words.iter().map(|word| Self::word(word)).collect::<Option<_>>()?;
        let reduce = |colour, most: u8| match colour {
            Color::Rgb(r, g, b) if most > 15 => nearest([r, g, b], 16..=most),
            Color::Rgb(r, g, b) => nearest([r, g, b], 0..=most),
            Color::Indexed(index) if index > most => nearest(palette(index), 0..=most),
            _ => colour,
        };
        let (rgb, indexed, ansi) = match colours[..] {
            [only] => (only, only, only),
            [rgb, indexed, ansi] => (rgb, indexed, ansi),
            _ => return None,
        };
        Some(Colour { rgb, indexed: reduce(indexed, 255), ansi: reduce(ansi, 15) })
    }

    fn word(word: &str) -> Option<Color> {
        let word = normal(word);
        if let Some(hex) = word.strip_prefix('#').filter(|hex| hex.len() == 6) {
            return u32::from_str_radix(hex, 16).ok().map(Color::from_u32);
        }
        let named = (0..16).zip(ANSI).find(|(_, (name, _))| *name == word).map(|(index, _)| index);
        let index = named.or(word.parse().ok());
        index.map(Color::Indexed).or((word == "default").then_some(Color::Reset))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub name: String,
    /// Whether to draw with ASCII characters only.
    pub ascii: bool,
    colours: [Colour; ROLES.len()],
}

impl Theme {
    pub fn colour(&self, role: Role, depth: Depth) -> Color {
        let colour = self.colours[role as usize];
        match depth {
            Depth::True => colour.rgb,
            Depth::Indexed => colour.indexed,
            Depth::Ansi => colour.ansi,
            Depth::None => Color::Reset,
        }
    }

    fn read(&mut self, field: &Field) -> Result<(), Fault> {
        let unknown = || Fault::UnknownKey([&["base", "ascii"], ROLES].concat());
        match field.key.as_str() {
            "base" => {}
            "ascii" => self.ascii = field.switch()?,
            key => {
                let role = ROLES.iter().position(|role| *role == key).ok_or_else(unknown)?;
                let words = field.list().or(field.text().map(|word| vec![word]));
                self.colours[role] =
                    words.and_then(|words| Colour::parse(&words)).ok_or(Expected::Colour)?;
            }
        }
        Ok(())
    }
}

/// The built-in themes and the user's. The dark one comes first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Themes(Vec<Theme>);

impl Themes {
    pub fn built_in() -> Result<Themes, Problems> {
        const FILES: [(&str, &str); 4] = [
            ("dark", include_str!("../../assets/themes/dark.toml")),
            ("light", include_str!("../../assets/themes/light.toml")),
            ("contrast", include_str!("../../assets/themes/contrast.toml")),
            ("ascii", include_str!("../../assets/themes/ascii.toml")),
        ];
        let mut themes = Themes(Vec::new());
        for (name, text) in FILES {
            themes.add(name, text, &format!("assets/themes/{name}.toml"))?;
        }
        Ok(themes)
    }

    /// Adds a theme, in place of any with the same name. Roles that it leaves out come from its
    /// `base`, or else are the terminal's own colours.
    pub fn add(&mut self, name: &str, text: &str, file: &str) -> Result<(), Problems> {
        let colours = [Colour::default(); ROLES.len()];
        let mut theme = Theme { name: String::new(), ascii: false, colours };
        Reader::read(text, file, |reader, fields| {
            if let Some(field) = fields.iter().find(|field| field.key == "base") {
                let bases: Vec<_> = self.0.iter().map(|base| (base.name.as_str(), base)).collect();
                reader.note(field, field.word(&bases).map(|base| theme = base.clone()));
            }
            fields.iter().for_each(|field| reader.note(field, theme.read(field)));
        })?;
        name.clone_into(&mut theme.name);
        match self.0.iter_mut().find(|known| known.name == name) {
            Some(known) => *known = theme,
            None => self.0.push(theme),
        }
        Ok(())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|theme| theme.name.as_str())
    }

    /// The theme of this name, or else the dark one.
    pub fn get(&self, name: &str) -> &Theme {
        self.0.iter().find(|theme| theme.name == name).unwrap_or(&self.0[0])
    }
}
