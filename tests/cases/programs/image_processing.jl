# Microscopy: finds and measures the cells in a synthetic picture.
using Random, Statistics, LinearAlgebra

struct RGB
    r::UInt8
    g::UInt8
    b::UInt8
end
Base.show(io::IO, c::RGB) = print(io, '#', bytes2hex([c.r, c.g, c.b]))
grey(c::RGB) = (0.299f0c.r + 0.587f0c.g + 0.114f0c.b) / 255

function synthesise(rng, dims, cells)
    canvas = fill(0.15f0, dims)
    for (centre, radii, angle) in cells, I in CartesianIndices(canvas)
        u, v = [cosd(angle) sind(angle); -sind(angle) cosd(angle)] * collect(Tuple(I) .- centre)
        hypot(u / radii[1], v / radii[2]) < 1 && (canvas[I] = 0.75)
    end
    canvas .+= 0.08f0 .* randn(rng, Float32, dims)
    canvas[rand(rng, eachindex(canvas), 12)] .= 1
    clamp!(canvas, 0, 1)
    map(x -> RGB(round.(UInt8, 255 .* x .* (0.6, 1, 0.8))...), canvas)
end

function mapwindow(f, image::AbstractArray{T,N}, radius=1) where {T,N}
    R = CartesianIndices(image)
    reach = radius * oneunit(first(R))
    [f(view(image, max(first(R), I - reach):min(last(R), I + reach))) for I in R]
end

function correlate(image, kernel)
    r, c = size(kernel) .÷ 2
    padded = image[clamp.(1-r:end+r, 1, end), clamp.(1-c:end+c, 1, end)]
    @views [sum(padded[i:i+2r, j:j+2c] .* kernel) for i in axes(image, 1), j in axes(image, 2)]
end

function otsu(image; bins=32)
    histogram = zeros(Int, bins)
    for x in image
        histogram[min(bins, 1 + floor(Int, x * bins))] += 1
    end
    p = histogram / sum(histogram)
    ω, μ = cumsum(p), cumsum(p .* (1:bins))
    between = replace(x -> isfinite(x) ? x : 0.0, @. (μ[end] * ω - μ)^2 / (ω * (1 - ω)))
    argmax(round.(between, digits=6)) / bins, histogram
end

function label(mask::BitMatrix)
    labels = zeros(UInt8, size(mask))
    start = findfirst(mask)
    while start !== nothing
        id, queue = maximum(labels) + 0x01, [start]
        while !isempty(queue)
            I = popfirst!(queue)
            checkbounds(Bool, mask, I) && mask[I] && iszero(labels[I]) || continue
            labels[I] = id
            append!(queue, I .+ CartesianIndices((-1:1, -1:1)))
        end
        start = findnext(mask .& (labels .== 0), start)
    end
    labels
end

function render(image; shades=" .:-=+*#%@")
    low, high = extrema(image)
    levels = @. round(Int, (image - low) / (high - low) * ($length(shades) - 1)) + 1
    println.(rstrip.(String.(eachrow(collect(shades)[levels]))))
    return
end

picture = synthesise(Xoshiro(42), (18, 44), [((6, 8), (4, 6), 0), ((12, 23), (3, 8), 25), ((7, 37), (5.5, 3.5), 20)])
println(summary(picture), ", ", sizeof(picture), " bytes")
display(picture[1:2, 1:4])
channels = reinterpret(reshape, UInt8, picture)
println(size(channels), " ", round.(vec(mean(channels, dims=(2, 3))), digits=2))
display(permutedims(channels[:, 1:2, 1:3], (2, 3, 1)))

image = grey.(picture)
smooth = mapwindow(median, image)
println(eltype(image), " → ", eltype(smooth), ", noise ", round.(std.((image[15:end, 1:10], smooth[15:end, 1:10])), digits=3))
show(IOContext(stdout, :limit => true, :displaysize => (10, 60)), MIME("text/plain"), round.(smooth, digits=2))
println()
threshold, histogram = otsu(smooth)
println("threshold ", threshold, " from ", histogram)
mask = BitMatrix(mapwindow(any, mapwindow(all, smooth .> threshold)))
labels = label(mask)
render(labels; shades=" abc")

for id in 1:maximum(labels)
    pixels = findall(==(id), labels)
    points = stack(Tuple, pixels; dims=1)
    λ, directions = eigen(Symmetric(cov(points)))
    tilt = atand(directions[1, end] / directions[2, end])
    println("cell $id: area $(length(pixels)), box $(minimum(pixels):maximum(pixels)), centre $(round.(mean(points, dims=1), digits=1)), ",
            "axes $(round.(4 .* sqrt.(λ), digits=1)), tilt $(round(Int, tilt))°")
end

sobel = [1, 2, 1] * [-1 0 1]
edges = hypot.(correlate(smooth, sobel), correlate(smooth, rotr90(sobel)))
render(dropdims(maximum(reshape(edges, 2, 9, :); dims=1); dims=1))
F = svd(Float64.(smooth))
for k in (1, 3, 6)
    approximation = F.U[:, 1:k] * Diagonal(F.S[1:k]) * F.Vt[1:k, :]
    println("rank $k: PSNR ", round(-10log10(mean(abs2, approximation - smooth)), digits=2), " dB")
end
try RGB(300, 0, 0) catch e; showerror(stdout, e); println() end
