struct Square
    side::Float64
end

describe(s::Square) = @sprintf("%.1f %s²", s.side^2, Units.LENGTH)
