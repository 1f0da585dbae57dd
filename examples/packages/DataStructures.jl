# Huffman's code for a sentence.
using DataStructures

text = "abracadabra alakazam"
queue = PriorityQueue(string(letter) => n for (letter, n) in counter(text))
codes = DefaultDict{Char,String}("")
while length(queue) > 1
    (left, m), (right, n) = popfirst!(queue), popfirst!(queue)
    for (letters, bit) in ((left, '0'), (right, '1')), letter in letters
        codes[letter] = bit * codes[letter]
    end
    queue[left*right] = m + n
end
for (letter, code) in SortedDict(codes)
    println(repr(letter), " → ", code)
end
println(sum(letter -> length(codes[letter]), text), " bits in place of ", 8length(text))
