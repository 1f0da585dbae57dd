using Base.Broadcast: broadcasted, instantiate

for bc in (broadcasted(+, [1, 2], 3), broadcasted(sin, (1, 2)), broadcasted(*, 2, 3), broadcasted(-, broadcasted(abs, [1 2]), [1, 2]))
    println(bc)
    println(instantiate(bc))
end
