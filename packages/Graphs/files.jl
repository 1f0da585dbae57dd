# The LG format: a line of counts and a name, and then a line for each edge.

function savegraph(path::AbstractString, g::AbstractGraph, name::AbstractString="graph")
    any(in(",\r\n"), name) && throw(ArgumentError("a graph's name cannot hold a comma or a line break"))
    head = join((nv(g), ne(g), is_directed(g) ? "d" : "u", name, 2, eltype(g), "simplegraph"), ',')
    write(path, join([head; [join(ends, ',') for ends in ends_of(g)]], '\n'), '\n')
    return 1
end

function loadgraph(path::AbstractString, name::AbstractString="graph")
    lines = [(k, map(strip, split(line, ',')))
             for (k, line) in enumerate(split(lstrip(read(path, String), '\ufeff'), r"\r\n|\r|\n"))
             if !isempty(strip(line)) && !startswith(line, '#')]
    start = findfirst(((_, fields),) -> get(fields, 4, nothing) == name, lines)
    start === nothing && throw(ArgumentError("Graph $name not found"))
    function numbers((k, fields), most)
        both = [tryparse(Int, get(fields, i, "")) for i in 1:2]
        return all(n -> n !== nothing && 0 <= n <= most, both) ? both :
            throw(ArgumentError("invalid graph at line $k of $path"))
    end
    n, m = numbers(lines[start], typemax(Int))
    start + m <= length(lines) || throw(ArgumentError("$path ends before the graph's $m edges do"))
    g = lines[start][2][3] == "d" ? SimpleDiGraph(n) : SimpleGraph(n)
    for line in lines[start+1:start+m]
        add_edge!(g, numbers(line, n)...) || throw(ArgumentError("invalid edge at line $(line[1]) of $path"))
    end
    return g
end
