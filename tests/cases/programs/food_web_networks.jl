# Ecology: the structure of a food web, a stage-structured population, and diversity indices.
using LinearAlgebra, SparseArrays, Statistics, Random
import Base: show, length

const DIET = """
    krill      <- algae
    copepod    <- algae, detritus
    mussel     <- algae, detritus
    herring    <- krill, copepod
    squid      <- krill, herring
    crab       <- mussel, detritus
    cod        <- herring, squid, crab
    gull       <- herring, mussel, crab
    seal       <- cod, squid, herring
    orca       <- seal, cod
    """

struct Web{M<:AbstractMatrix{Bool}}
    species::Vector{Symbol}
    eats::M
end

function Web(text::AbstractString)
    links = [Symbol(strip(eater)) => Symbol(food)
             for (eater, foods) in split.(split(chomp(text), '\n'), "<-")
             for food in split(foods, [',', ' ']; keepempty=false)]
    species = unique!([last.(links); first.(links)])
    number = Dict(reverse.(enumerate(species)))
    n = length(species)
    Web(species, sparse([number[l.first] for l in links], [number[l.second] for l in links], true, n, n))
end

length(w::Web) = length(w.species)
show(io::IO, w::Web) = print(io, "Web of $(length(w)) species and $(count(w.eats)) links")
Base.getindex(w::Web, keep) = Web(w.species[keep], w.eats[keep, keep])
basal(w) = vec(.!any(w.eats, dims=2))
ranking(w, score; top=4) = [w.species[i] => round(score[i], digits=3) for i in sortperm(round.(score, digits=9); order=Base.Reverse)[1:top]]

function trophic_levels(w)
    shares = w.eats ./ max.(sum(w.eats; dims=2), 1)
    (I - shares) \ ones(length(w))
end

function distances(adjacent)
    D = ifelse.(Matrix(adjacent), 1.0, Inf)
    D[diagind(D)] .= 0
    for k in axes(D, 1)
        D .= min.(D, D[:, k] .+ D[k:k, :])
    end
    D
end

function cascade(w, lost)
    producers = w.species[basal(w)]
    w = w[w.species .!= lost]
    while (starving = basal(w) .& (w.species .∉ Ref(producers))) |> any
        w = w[.!starving]
    end
    w
end

web = Web(DIET)
println(web, ", connectance ", count(web.eats) // length(web)^2)
display(web.eats)
println("producers ", web.species[basal(web)], ", levels ", ranking(web, trophic_levels(web)))
println("food chains by length: ", [sum(web.eats^k) for k in 1:7])
display(web.eats[end, :])

undirected = web.eats .| web.eats'
degree = vec(sum(undirected, dims=1))
laplacian = spdiagm(0 => degree) - undirected
spectrum = eigen(Matrix(laplacian))
fiedler = spectrum.vectors[:, 2] * sign(spectrum.vectors[1, 2])
println("connectivity ", round(spectrum.values[2], digits=4), " splits off ", web.species[fiedler .< 0])
println("spanning trees ", round(Int, det(laplacian[2:end, 2:end])), ", triangles ", tr(undirected^3) ÷ 6)
D = distances(undirected)
println("diameter ", maximum(D), ", mean path ", round(mean(D[triu(trues(size(D)), 1)]), digits=3))
println("subgraph centrality ", ranking(web, diag(exp(Matrix(undirected)))))
for lost in (:algae, :herring, :detritus)
    println("without $lost: ", cascade(web, lost), "; also lost ", setdiff(web.species, cascade(web, lost).species, [lost]))
end

projection = diagm(0 => [0, 0.7, 0.66, 0.81], -1 => [0.67, 0.05, 0.06])
projection[1, 3:4] = [4.7, 62]
growth, k = findmax(real, eigvals(projection))
right = real(eigvecs(projection)[:, k])
left = real(inv(eigvecs(projection))[k, :])
println("growth ", round(growth, digits=4), ", stable stages ", round.(right / sum(right), digits=4))
display(round.(left * right' .* projection / growth, digits=3) .+ 0)
println(round.(Int, projection^25 * [1000, 300, 20, 5]))

rng = Xoshiro(8)
census = [floor(Int, exp(2 + 1.3randn(rng))) for site in 1:4, species in 1:9]
shannon(counts) = -sum(p -> iszero(p) ? 0.0 : p * log(p), counts / sum(counts))
bray_curtis(a, b) = sum(abs, a - b) / sum(a + b)
display(sortslices(census, dims=1, by=sum, rev=true))
println(round.(shannon.(eachrow(census)), digits=3), " richness ", count(>(0), census, dims=2)')
display(Symmetric([round(bray_curtis(a, b), digits=2) for a in eachrow(census), b in eachslice(census, dims=1)]))
individuals = vcat(fill.(axes(census, 2), census[1, :])...)
println("rarefaction ", [mean(length(unique(first(shuffle(rng, individuals), n))) for _ in 1:20) for n in (2, 8, 32)])
