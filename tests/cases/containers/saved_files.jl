# Files as editors and spreadsheets save them.
using DelimitedFiles, TOML

table, settings = "name,mass\nZoë,1.5\n\n\"Lee, J\",2\n", "# notes\ntitle = \"\"\"\nCafé\nmenu\"\"\"\n\n[grid]\n\tstep = 0.5 # m\n"
program = "f(x) = \"\"\"\n\ta\n\tb é\"\"\" *\n\tx # note\nf(raw\"q\nr\"), @__LINE__\n"
for save in (identity, chomp, text -> replace(text, "\n" => "\r\n"), text -> text * "\n\n")
    println(readdlm(IOBuffer(save(table)), ','; header=true), readlines(IOBuffer(save(table))))
    println(sort!(collect(TOML.parse(save(settings))); by=first), include_string(Main, save(program)))
end
println(include_string(Main, '\ufeff' * program), readdlm(IOBuffer('\ufeff' * table), ','))
println(TOML.parse(replace(settings, '\n' => '\r'))["grid"], readdlm(IOBuffer("1 2\r3 4\r"), ' ', '\r'))
println(try readdlm(IOBuffer("1 2\r3 4\r")) catch e; typeof(e) end)
