# One table as people and spreadsheets save it. Each form gives the same values, or a message with the line.
using CSV, Dates, Test
table(text; options...) = CSV.read(IOBuffer(text), Tables.columntable; options...)
complaint(text; options...) = try table(text; options...); println("accepted") catch error; println(error.msg) end

expected = (name=["Zoë", "Lee, \"Al\""], born=[Date(1990, 1, 31), Date(2000, 2, 29)], score=[1234.5, missing])
clean = "name,born,score\nZoë,1990-01-31,1234.5\n\"Lee, \"\"Al\"\"\",2000-02-29,\n"
semicolons = "name;born;score\nZoë;1990-01-31;1234.5\n\"Lee, \"\"Al\"\"\";2000-02-29;\n"
for text in (clean, '\ufeff' * clean, chop(clean), replace(clean, "\n" => "\r\n"), replace(clean, "\n" => "\r"),
             replace(clean, "\n" => "\n\n"), "\n" * clean * "  \n,,\n,,\n", replace(clean, "\n" => ",\n"), replace(clean, "\n" => " \n"),
             "\"name\",\"born\",\"score\"\n\"Zoë\",\"1990-01-31\",\"1234.5\"\n\"Lee, \"\"Al\"\"\",\"2000-02-29\",\"\"",
             replace(semicolons, ";" => ", "), replace(semicolons, ";" => "\t"), replace(semicolons, ";" => "|"),
             semicolons, "sep=;\n" * semicolons, replace(semicolons, "1234.5" => "1234,5"),
             replace(semicolons, "1234.5" => "1.234,5"), replace(semicolons, "1234.5" => "1\u00a0234,5"))
    @test isequal(table(text), expected)
end
@test table("a;b\n1,5;01.02.2024\n") == (a=[1.5], b=["01.02.2024"])
@test table("Price, EUR;Mass, kg\n1,5;2,5\n")[2] == [2.5]
@test table("name\nAda Lovelace\nAlan Turing\n").name[2] == "Alan Turing" && table("x y\n1 2\n").y == [2]
@test table("a,b\n\"two\r\nlines\",5'11\"\n") == (a=["two\r\nlines"], b=["5'11\""])
@test table("id\n12345678901234567890123\n").id == [12345678901234567890123]
@test keys(table(",a,a\n1,2,3\n")) == (:Column1, :a, :a_1) && table("") == (;) && isempty(table("a,b\n").b)
@test table("day\n2023-02-29\n").day == ["2023-02-29"]

complaint("Results for May\n\n" * clean)
complaint("Results for May,,\n,,\n" * clean)
complaint("a,b\n\"x\ny\",1\n2\n")
complaint("a,b\r\n1,2\r\n\r\n3,4,5\r\n")
complaint("a,b\n1,\"open\n2,3\n")
complaint("a,b\n1,\"open\n2,\"closed\"\n")
complaint("a;b\n1,234;x\n")
complaint("a,b\n1,caf\xe9\n")
complaint("a\0,\0b\0")
complaint("a\n1\nx\n"; types=Int, strict=true)
