//! Julia's operators and how tightly they bind.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::Symbol;
use crate::characters::is_operator_suffix;

/// The discriminants are the numbers that `Base.operator_precedence` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Precedence {
    /// Not an ordinary infix operator: `!`, `√`, `->`, `...`.
    None,
    Assignment,
    Pair,
    Conditional,
    Arrow,
    Or,
    And,
    Comparison,
    PipeLeft,
    PipeRight,
    Range,
    Plus,
    Times,
    Rational,
    Shift,
    Power,
    Declaration,
    Dot,
}

/// For each level: operators separated by spaces, then a run of one-character ones.
const LEVELS: &[(Precedence, &str, &str)] = &[
    (Precedence::None, "! -> ... '", "¬√∛∜"),
    (Precedence::Assignment, r"= += -= *= /= //= \= ^= %= <<= >>= >>>= |= &= $= := ~ ÷= ⊻=", "≔≕⩴"),
    (Precedence::Pair, "=>", ""),
    (Precedence::Conditional, "?", ""),
    (Precedence::Arrow, "--> <-- <-->", ARROWS),
    (Precedence::Or, "||", ""),
    (Precedence::And, "&&", ""),
    (Precedence::Comparison, "< > <= >= == === != !== <: >:", COMPARISONS),
    (Precedence::PipeLeft, "<|", ""),
    (Precedence::PipeRight, "|>", ""),
    (Precedence::Range, ": ..", "…⁝⋮⋯⋰⋱"),
    (Precedence::Plus, "+ - | ++ $ \u{2212}", SUMS),
    (Precedence::Times, "* / % & \\ \u{b7} \u{387}", PRODUCTS),
    (Precedence::Rational, "//", ""),
    (Precedence::Shift, "<< >> >>>", ""),
    (Precedence::Power, "^", "↑↓⇵⟰⟱⤈⤉⤊⤋⤒⤓⥉⥌⥍⥏⥑⥔⥕⥘⥙⥜⥝⥠⥡⥣⥥⥮⥯￪￬"),
    (Precedence::Declaration, "::", ""),
    (Precedence::Dot, ".", ""),
];

const ARROWS: &str = "\
    ←→↔↚↛↜↝↞↠↢↣↤↦↩↪↫↬↮↶↷↺↻↼↽⇀⇁⇄⇆⇇⇉⇋⇌⇍⇎⇏⇐⇒⇔⇚⇛⇜⇝⇠⇢⇴⇶⇷⇸⇹⇺⇻⇼⇽⇾⇿⟵⟶⟷⟹⟺⟻⟼⟽⟾⟿⤀⤁⤂⤃⤄⤅⤆⤇⤌⤍⤎⤏⤐⤑⤔\
    ⤕⤖⤗⤘⤝⤞⤟⤠⥄⥅⥆⥇⥈⥊⥋⥎⥐⥒⥓⥖⥗⥚⥛⥞⥟⥢⥤⥦⥧⥨⥩⥪⥫⥬⥭⥰⥷⥺⧴⬰⬱⬲⬳⬴⬵⬶⬷⬸⬹⬺⬻⬼⬽⬾⬿⭀⭁⭂⭃⭄⭇⭈⭉⭊⭋⭌￩￫";
const COMPARISONS: &str = "\
    ∈∉∊∋∌∍∝∥∦∷∺∻∽∾≁≂≃≄≅≆≇≈≉≊≋≌≍≎≐≑≒≓≖≗≘≙≚≛≜≝≞≟≠≡≢≣≤≥≦≧≨≩≪≫≬≭≮≯≰≱≲≳≴≵≶≷≸≹≺≻≼≽≾≿⊀⊁⊂⊃⊄⊅\
    ⊆⊇⊈⊉⊊⊋⊏⊐⊑⊒⊜⊢⊣⊩⊬⊮⊰⊱⊲⊳⊴⊵⊶⊷⋍⋐⋑⋕⋖⋗⋘⋙⋚⋛⋜⋝⋞⋟⋠⋡⋢⋣⋤⋥⋦⋧⋨⋩⋪⋫⋬⋭⋲⋳⋴⋵⋶⋷⋸⋹⋺⋻⋼⋽⋾⋿⟂⟈⟉⟒⦷⧀⧁⧡⧣⧤⧥⩦⩧⩪\
    ⩫⩬⩭⩮⩯⩰⩱⩲⩳⩵⩶⩷⩸⩹⩺⩻⩼⩽⩾⩿⪀⪁⪂⪃⪄⪅⪆⪇⪈⪉⪊⪋⪌⪍⪎⪏⪐⪑⪒⪓⪔⪕⪖⪗⪘⪙⪚⪛⪜⪝⪞⪟⪠⪡⪢⪣⪤⪥⪦⪧⪨⪩⪪⪫⪬⪭⪮⪯⪰⪱⪲⪳⪴⪵⪶⪷⪸⪹⪺⪻\
    ⪼⪽⪾⪿⫀⫁⫂⫃⫄⫅⫆⫇⫈⫉⫊⫋⫌⫍⫎⫏⫐⫑⫒⫓⫔⫕⫖⫗⫘⫙⫪⫫⫷⫸⫹⫺";
const SUMS: &str = "\
    ¦±∓∔∨∪∸≏⊎⊔⊕⊖⊞⊟⊻⊽⋎⋓⟇⧺⧻⨈⨢⨣⨤⨥⨦⨧⨨⨩⨪⨫⨬⨭⨮⨹⨺⩁⩂⩅⩊⩌⩏⩐⩒⩔⩖⩗⩛⩝⩡⩢⩣";
const PRODUCTS: &str = "\
    ×÷⅋∗∘∙∤∧∩≀⊍⊓⊗⊘⊙⊚⊛⊠⊡⊼⋄⋅⋆⋇⋉⋊⋋⋌⋏⋒⌿▷⟑⟕⟖⟗⦸⦼⦾⦿⧶⧷⨇⨝⨟⨰⨱⨲⨳⨴⨵⨶⨷⨸⨻⨼⨽⩀⩃⩄⩋⩍⩎⩑⩓⩕⩘⩚⩜⩞⩟⩠⫛";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Operator {
    /// The whole spelling, with any dot and suffix.
    pub name: Symbol,
    /// The spelling with neither.
    pub stem: &'static str,
    pub precedence: Precedence,
    pub dotted: bool,
    pub suffixed: bool,
}

static OPERATORS: LazyLock<FxHashMap<&'static str, Operator>> = LazyLock::new(|| {
    let mut table = FxHashMap::default();
    for &(precedence, spaced, run) in LEVELS {
        for stem in spaced.split(' ').chain(run.split_inclusive(|_| true)) {
            table.insert(
                stem,
                Operator { name: Symbol::new(stem), stem, precedence, dotted: false, suffixed: false },
            );
        }
    }
    table
});

impl Operator {
    /// The operator with exactly this spelling.
    pub fn named(name: &str) -> Option<Operator> {
        if let Some(&plain) = OPERATORS.get(name) {
            return Some(plain);
        }
        let undotted = name.strip_prefix('.').unwrap_or(name);
        let stem = undotted.trim_end_matches(is_operator_suffix);
        let (dotted, suffixed) = (undotted.len() < name.len(), stem.len() < undotted.len());
        let plain = OPERATORS.get(stem)?;
        let allowed = (!dotted || plain.takes_dot()) && (!suffixed || plain.takes_suffix());
        allowed.then(|| Operator { name: Symbol::new(name), dotted, suffixed, ..*plain })
    }

    fn takes_dot(self) -> bool {
        !matches!(self.stem, ":" | "::" | ":=" | "$" | "?" | "->" | "." | ".." | "...")
    }

    pub fn takes_suffix(self) -> bool {
        use Precedence::*;
        match self.precedence {
            None => self.stem == "'",
            Assignment | Conditional | Or | And | Range | Declaration | Dot => false,
            _ => !matches!(self.stem, "<:" | ">:" | "$"),
        }
    }

    pub fn is_plain(self) -> bool {
        !self.dotted && !self.suffixed
    }

    pub fn is_radical(self) -> bool {
        matches!(self.stem, "√" | "∛" | "∜")
    }

    pub fn is_type_bound(self) -> bool {
        self.is_plain() && matches!(self.stem, "<:" | ">:")
    }

    pub fn is_unary(self) -> bool {
        !self.suffixed
            && (matches!(self.stem, "+" | "-" | "!" | "~" | "¬" | "⋆" | "±" | "∓")
                || self.is_radical()
                || self.is_type_bound())
    }

    /// Whether `[a ⊕b]` has two elements.
    pub fn is_unary_and_binary(self) -> bool {
        !self.suffixed && matches!(self.stem, "+" | "-" | "~" | "⋆" | "±" | "∓")
            || self.is_plain() && matches!(self.stem, "$" | "&" | ":")
    }

    /// Whether it is syntax only, and so cannot name a function.
    pub fn is_syntactic(self) -> bool {
        match self.precedence {
            Precedence::Assignment => self.stem != "~",
            Precedence::Or | Precedence::And | Precedence::Dot => true,
            _ => matches!(self.stem, "->" | "..."),
        }
    }

    /// Whether `a ⊕ b` has the operator as its head, not `call`.
    pub fn is_head(self) -> bool {
        self.is_syntactic() || self.is_type_bound() || self.name == "-->"
    }

    /// Whether `a ⊕ b ⊕ c` is one call.
    pub fn is_variadic(self) -> bool {
        self.is_plain() && matches!(self.stem, "+" | "++" | "*")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Associativity {
    Left,
    Right,
    None,
}

impl Precedence {
    pub(crate) fn is_right_associative(self) -> bool {
        use Precedence::*;
        matches!(self, Assignment | Pair | Arrow | Or | And | PipeLeft | Power)
    }
}

/// `Base.isoperator`.
pub fn is_operator(name: &str) -> bool {
    Operator::named(name).is_some()
}

/// `Base.isunaryoperator`.
pub fn is_unary_operator(name: &str) -> bool {
    Operator::named(name).is_some_and(Operator::is_unary)
}

/// `Base.isbinaryoperator`.
pub fn is_binary_operator(name: &str) -> bool {
    Operator::named(name).is_some_and(|op| !op.is_unary() || op.is_unary_and_binary() && op.name != ".~")
        && !is_postfix_operator(name)
}

/// `Base.ispostfixoperator`.
pub fn is_postfix_operator(name: &str) -> bool {
    name.starts_with('\'') && is_operator(name)
}

/// `Base.is_syntactic_operator`.
pub fn is_syntactic_operator(name: &str) -> bool {
    Operator::named(name).is_some_and(Operator::is_syntactic)
}

fn precedence_of(name: &str) -> Precedence {
    match name {
        "in" | "isa" => Precedence::Comparison,
        _ => Operator::named(name).map_or(Precedence::None, |op| op.precedence),
    }
}

/// `Base.operator_precedence`: 0 for anything but an infix operator.
pub fn operator_precedence(name: &str) -> u8 {
    precedence_of(name) as u8
}

/// `Base.operator_associativity`.
pub fn associativity(name: &str) -> Associativity {
    let precedence = precedence_of(name);
    if precedence.is_right_associative() || is_unary_operator(name) && !is_binary_operator(name) {
        Associativity::Right
    } else if matches!(precedence, Precedence::None | Precedence::Comparison)
        || matches!(name, "+" | "++" | "*")
    {
        Associativity::None
    } else {
        Associativity::Left
    }
}
