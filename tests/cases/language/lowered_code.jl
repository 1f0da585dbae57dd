function busy(items)
    total = 0
    for item in items
        item == 2 && continue
        try
            total += item > 3 ? error() : item
        catch
            total += 100
        end
    end
    return total
end
const lowered = only(code_lowered(busy, (Vector{Int},)))
println(lowered.slotnames[1:2], " ", any(x -> x isa Core.GotoIfNot, lowered.code), " ", lowered.code[end] isa Core.ReturnNode)

generate(world, source, self, items) = copy(lowered)
@eval function again(items)
    $(Expr(:meta, :generated_only))
    $(Expr(:meta, :generated, generate))
end
println(busy([1, 2, 3, 4]), " ", again([1, 2, 3, 4]))
