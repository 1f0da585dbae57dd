function prompt(input::IO, output::IO, message::AbstractString; default::AbstractString = "")
    print(output, message, isempty(default) ? ": " : " [$default]: ")
    flush(output)
    line = readline(input; keep = true)
    isempty(line) && return nothing
    return isempty(chomp(line)) ? default : chomp(line)
end

prompt(message::AbstractString; default::AbstractString = "") = prompt(stdin, stdout, message; default)
get_have_color() = get(stdout, :color, false)::Bool
