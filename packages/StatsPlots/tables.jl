column(table, name::Symbol) = name in propertynames(table) ? getproperty(table, name) : name
column(table::AbstractDict, name::Symbol) = get(table, name, name)

function with_columns(x, table::Symbol)
    x isa QuoteNode && x.value isa Symbol && return :($column($table, $x))
    x isa Expr || return x
    Meta.isexpr(x, :call, 2) && x.args[1] === :^ && return x.args[2]
    Meta.isexpr(x, :., 2) && x.args[2] isa QuoteNode && return Expr(:., with_columns(x.args[1], table), x.args[2])
    return Expr(x.head, map(part -> with_columns(part, table), x.args)...)
end

# In `@df table plot(:a, :b)`, a symbol that names a column stands for it, unless written `^(:a)`.
macro df(table, call)
    name = gensym(:table)
    return esc(:(let $name = $table
        $(with_columns(call, name))
    end))
end

macro df(call)
    name = gensym(:table)
    return esc(:($name -> $(with_columns(call, name))))
end
