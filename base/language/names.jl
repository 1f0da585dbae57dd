# What the parser makes of a name.

isidentifier(name::Symbol) = Core._is_identifier(name)
isidentifier(name::AbstractString) = isvalid(String(name)) && !('\0' in name) && isidentifier(Symbol(name))
is_id_start_char(c::AbstractChar) = isvalid(c) && Core._is_id_start_char(Int(c))
is_id_char(c::AbstractChar) = isvalid(c) && Core._is_id_char(Int(c))

isoperator(name::Symbol) = Core._is_operator(name)
isoperator(name::AbstractString) = isvalid(String(name)) && !('\0' in name) && isoperator(Symbol(name))
isunaryoperator(name::Symbol) = Core._is_unary_operator(name)
isbinaryoperator(name::Symbol) = Core._is_binary_operator(name)
ispostfixoperator(name::Union{Symbol,AbstractString}) = Core._is_postfix_operator(Symbol(name))
is_syntactic_operator(name::Symbol) = Core._is_syntactic_operator(name)

operator_precedence(name::Symbol) = Core._operator_precedence(name)
operator_precedence(@nospecialize(x)) = 0
operator_associativity(name::Symbol) = Core._operator_associativity(name)
