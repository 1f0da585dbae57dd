module Library
export Book, lend, shelve
"A book."
struct Book
    "Its title."
    title::String
end
const days = 14
"Lends for $days days."
lend(book::Book) = days
"Lends several."
lend(books::Vector) = length(books)
function shelve end
"A macro."
macro stamp() end
"The limit."
const limit = 3
end
println((@doc Library.Book).text[1], " ", join((@doc Library.lend(::Library.Book)).text), " ", (@doc Library.lend(::Vector)).text[1])
println(Docs.hasdoc(Library, :limit), Docs.hasdoc(Library, :shelve), Docs.hasdoc(Library, Symbol("@stamp")), " ", Docs.undocumented_names(Library))
"Shelves." Library.shelve
println(Docs.hasdoc(Library, :shelve), " ", Library.lend([1, 2]), " ", repr(MIME"text/html"(), html"<b>"), " ", Text("plain"))
