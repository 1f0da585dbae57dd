# The commonest words, in order.
using OrderedCollections

words = split("the quick fox saw the slow dog and the dog saw the fox")
println("In order of appearance: ", join(OrderedSet(words), " "))

tally = OrderedDict{String,Int}()
for word in words
    tally[word] = get(tally, word, 0) + 1
end
display(sort(tally; byvalue=true, rev=true))
