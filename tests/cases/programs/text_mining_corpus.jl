# Digital humanities: tokens, tf-idf, latent topics, a concordance and Huffman coding.
using LinearAlgebra, SparseArrays, Statistics, Unicode, Base64, Random

const DOCUMENTS = [
    "harbour" => "The boats left the harbour at dawn. The tide was low, and the nets were heavy; the gulls followed the boats.",
    "storm" => "A storm broke over the harbour! Boats strained at their ropes — the tide rose, and the nets were lost.",
    "café" => "At the café, Zoë ordered crème brûlée and coffee. The coffee was bitter; the crème was sweet.",
    "bakery" => """
        The baker's bread was warm at dawn. Zoë bought bread, coffee and \
        two sweet buns for 4.50 €. Wasn't the CAFÉ closed?""",
    "stars" => "Astronomers watched the stars until dawn. The stars turned; a comet rose over the harbour in 1910.",
]
const STOP = Set(split("the a at and was were over in for their until two"))

fold(word) = Unicode.normalize(word; casefold=true, stripmark=true)
tokens(text) = [fold(m.match) for m in eachmatch(r"\p{L}+(?:'\p{L}+)?", text)]
stem(word) = foldl(chopsuffix, ("'s", r"(?<=\w{3})(ed|s)"); init=word)
sentences(text) = split(text, r"(?<=[.!?])\s+(?=\p{Lu})")
syllables(word) = max(1, count(r"[aeiouy]+", chopsuffix(word, "e")))

function tally(items)
    counts = Dict{eltype(items),Int}()
    for item in items
        counts[item] = get(counts, item, 0) + 1
    end
    sort!(collect(counts); lt=(a, b) -> (b.second, a.first) < (a.second, b.first))
end

function wrap(text, width)
    lines = [""]
    for word in eachsplit(text)
        textwidth(lines[end]) + textwidth(word) >= width && push!(lines, "")
        lines[end] = lstrip(lines[end] * ' ' * word)
    end
    lines
end

titles, texts = first.(DOCUMENTS), last.(DOCUMENTS)
for (title, text) in DOCUMENTS
    words = tokens(text)
    ease = 206.835 - 1.015length(words) / length(sentences(text)) - 84.6mean(syllables, words)
    println(rpad(uppercase(title), 8), lpad(length(text), 4), " chars", lpad(sizeof(text), 4), " bytes",
            lpad(length(graphemes(Unicode.normalize(text, :NFD))), 4), " graphemes, ease ", round(ease; digits=1),
            ", longest ", repr(argmax(length, words)))
end
foreach(line -> println("| ", rpad(line, 36), " |"), wrap(texts[4], 36))

bags = [stem.(filter(∉(STOP), tokens(text))) for text in texts]
vocabulary = sort(union(bags...))
println(typeof(vocabulary), " ", length(vocabulary), " ", tally(reduce(vcat, bags))[1:5])
counts = sparse(reduce(vcat, indexin(bag, vocabulary) for bag in bags) .|> Int, [j for (j, bag) in enumerate(bags) for _ in bag], 1)
idf = log.(length(bags) ./ vec(sum(counts .> 0, dims=2)))
weights = spdiagm(idf) * counts
weights = weights * Diagonal(inv.(norm.(eachcol(weights))))
println(typeof(weights), " density ", round(nnz(weights) / length(weights), digits=3))
for (j, title) in enumerate(titles)
    span = nzrange(weights, j)
    best = sortperm(round.(nonzeros(weights)[span], digits=9), rev=true)[1:3]
    println(title, ": ", join(vocabulary[rowvals(weights)[span][best]], ", "))
end
display(round.(weights'weights, digits=2))
U, S, V = svd(Matrix(weights))
println("singular values ", round.(S, digits=3), ", first topic ", vocabulary[partialsortperm(abs.(U[:, 1]), 1:2; rev=true)])

for text in texts, hit in findall(r"dawn|crème"i, text)
    before = last(text[begin:prevind(text, first(hit))], 18)
    after = first(SubString(text, nextind(text, last(hit))), 14)
    println(lpad(before, 18), '[', text[hit], ']', after)
end
println(replace(texts[4], r"(\d+)\.(\d+) €" => s"€\1,\2", "Zoë" => reverse, isuppercase => lowercase; count=4))
println(ascii(filter(isascii, texts[3])[1:30]), " | ", escape_string(texts[3][8:20]), " | ", codeunits("é"))
try texts[3][12] catch e; println(sprint(showerror, e)) end

function huffman(text)
    forest = [(weight, string(c), Dict(c => "")) for (c, weight) in tally(collect(text))]
    while length(forest) > 1
        sort!(forest, by=t -> t[1:2])
        (w₁, k₁, a), (w₂, k₂, b) = splice!(forest, 1:2)
        push!(forest, (w₁ + w₂, min(k₁, k₂), Dict(c => bit * code for (bit, side) in zip("01", (a, b)) for (c, code) in side)))
    end
    forest[1][3]
end

whole = join(texts, ' ')
code = huffman(whole)
bits = BitVector(b == '1' for c in whole for b in code[c])
p = last.(tally(collect(whole))) / length(whole)
println("entropy ", round(-p' * log2.(p), digits=4), ", achieved ", round(length(bits) / length(whole), digits=4))
packed = [evalpoly(0x02, UInt8.(reverse(chunk))) for chunk in Iterators.partition(bits, 8)]
println(summary(packed), " ", base64encode(packed[1:18]), " ", bitstring(packed[1]))

words = tokens(whole)
followers = Dict(w => [b for (a, b) in zip(words, Iterators.drop(words, 1)) if a == w] for w in words)
rng = Xoshiro(5)
babble = accumulate(1:12; init="the") do word, _
    rand(rng, isempty(followers[word]) ? words : followers[word])
end
println(uppercasefirst(join(babble, " ")), ".")
anagram_key = join ∘ sort ∘ collect
println("once only: ", count(==(1) ∘ last, tally(words)), ", by letters: ", first(sort(unique(words), by=anagram_key), 4))
println("initials: ", String(sort(unique(first, words) .|> first)))
