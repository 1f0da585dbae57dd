# Join two tables, add a column, and sum it up by group.
using DataFrames

sales = DataFrame(shop=["north", "south", "north", "south", "north"], item=["tea", "tea", "cake", "soup", "soup"],
                  count=[30, 12, 8, 20, 5])
prices = DataFrame(item=["tea", "cake", "soup"], price=[2.5, 4.0, 5.25])

table = innerjoin(sales, prices; on=:item)
transform!(table, [:count, :price] => ByRow(*) => :income)
display(sort(combine(groupby(table, :shop), :income => sum, nrow => :items), :income_sum; rev=true))
display(unstack(table, :item, :shop, :income; fill=0.0))
