module Colors

export Colorant, Color, TransparentColor, AbstractRGB, AbstractGray, RGB, RGBA, Gray, GrayA, HSV, HSVA, HSL, HSLA, XYZ,
    Lab, LCHab, Luv, LCHuv, Oklab, Oklch, complement,
    red, green, blue, alpha, gray, hue, chroma, comp1, comp2, comp3, color, coloralpha, color_type,
    base_color_type, mapc, hex, colordiff, weighted_color_mean, distinguishable_colors, @colorant_str

include("fixed_point.jl")
include("types.jl")
include("conversions.jl")
include("names.jl")
include("parse.jl")
include("scales.jl")

end
