# Looping over characters.
function main(n)
    text = "The quick brown fox jumps over 13 lazy dogs. "^n
    vowels = digits = 0
    for c in text
        c in "aeiou" && (vowels += 1)
        isdigit(c) && (digits += 1)
    end
    println(vowels, " ", digits)
end

main(60_000 ÷ parse(Int, get(ENV, "SHRINK", "1")))
