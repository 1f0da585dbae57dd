//! What the parser makes of a name.

use julu_syntax::{self as syntax, Associativity, Symbol, sym};

use super::builtins;

builtins! {
    Pure "_is_identifier" -> BOOL, |world; name: Symbol| syntax::is_identifier(name.as_str());
    Pure "_is_id_start_char" -> BOOL, |world; code: u32| char::from_u32(code).is_some_and(syntax::is_id_start_char);
    Pure "_is_id_char" -> BOOL, |world; code: u32| char::from_u32(code).is_some_and(syntax::is_id_char);
    Pure "_is_operator" -> BOOL, |world; name: Symbol| syntax::is_operator(name.as_str());
    Pure "_is_unary_operator" -> BOOL, |world; name: Symbol| syntax::is_unary_operator(name.as_str());
    Pure "_is_binary_operator" -> BOOL, |world; name: Symbol| syntax::is_binary_operator(name.as_str());
    Pure "_is_postfix_operator" -> BOOL, |world; name: Symbol| syntax::is_postfix_operator(name.as_str());
    Pure "_is_syntactic_operator" -> BOOL, |world; name: Symbol| syntax::is_syntactic_operator(name.as_str());
    Pure "_operator_precedence" -> INT64, |world; name: Symbol| u32::from(syntax::operator_precedence(name.as_str()));
    Pure "_operator_associativity" -> SYMBOL, |world; name: Symbol| match syntax::associativity(name.as_str()) {
        Associativity::Left => sym!("left"),
        Associativity::Right => sym!("right"),
        Associativity::None => sym!("none"),
    };
}
