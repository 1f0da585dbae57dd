# Counting words with a dictionary.
text = "the quick brown fox jumps over the lazy dog and the dog sleeps"

counts = Dict{String,Int}()
for word in split(text)
    counts[word] = get(counts, word, 0) + 1
end

for word in sort(collect(keys(counts)))
    println(rpad(word, 8), "*"^counts[word])
end
