module PlotMeasures

export mm, cm, inch, pt, px

struct Length
    pixels::Float64
end

Base.:*(factor::Real, length::Length) = Length(factor * length.pixels)
Base.:*(length::Length, factor::Real) = factor * length
Base.:+(a::Length, b::Length) = Length(a.pixels + b.pixels)
Base.:-(length::Length) = -1 * length
Base.broadcastable(length::Length) = Ref(length)
Base.show(io::IO, length::Length) = print(io, round(length.pixels / mm.pixels, digits = 10), "mm")

const px = Length(1.0)
const inch = 100px
const mm = (1 / 25.4) * inch
const cm = 10mm
const pt = (1 / 72) * inch

end

using .PlotMeasures
const Measures = PlotMeasures

pixels(length::PlotMeasures.Length) = length.pixels
pixels(length::Real) = Float64(length)
pixels((count, unit)::Tuple{Real,Symbol}) = pixels(count * getglobal(PlotMeasures, unit))
