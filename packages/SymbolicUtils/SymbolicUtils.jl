"The part of Symbolics that works on bare terms."
module SymbolicUtils

using Symbolics: @acrule, @rule, @syms, BasicSymbolic, Rewriters, arguments, expand, iscall, operation, simplify,
    simplify_fractions, sorted_arguments, substitute
using Symbolics.Rewriters

export @acrule, @rule, @syms, Rewriters, arguments, expand, iscall, operation, simplify, simplify_fractions, sorted_arguments, substitute

end
