# Heaps in a vector. `placed(x, i)` is told of each new position.

function sift_up!(xs, i::Int, x, order::Ordering, placed=Returns(nothing))
    while i > 1 && lt(order, x, xs[i ÷ 2])
        placed((xs[i] = xs[i ÷ 2];), i)
        i ÷= 2
    end
    xs[i] = x
    placed(x, i)
    return xs
end

function sift_down!(xs, i::Int, x, order::Ordering, placed=Returns(nothing))
    n = length(xs)
    while (child = 2i) <= n
        child < n && !lt(order, xs[child], xs[child+1]) && (child += 1)
        lt(order, xs[child], x) || break
        placed((xs[i] = xs[child];), i)
        i = child
    end
    xs[i] = x
    placed(x, i)
    return xs
end

replace_at!(xs, i::Int, x, order, placed) =
    i > 1 && lt(order, x, xs[i ÷ 2]) ? sift_up!(xs, i, x, order, placed) : sift_down!(xs, i, x, order, placed)

function remove_at!(xs, i::Int, order, placed=Returns(nothing))
    removed, moved = xs[i], pop!(xs)
    i <= length(xs) && replace_at!(xs, i, moved, order, placed)
    return removed
end

heappush!(xs::AbstractVector, x, order::Ordering=Forward) = sift_up!(push!(xs, x), length(xs), xs[end], order)
heappop!(xs::AbstractVector, order::Ordering=Forward) = remove_at!(xs, 1, order)
heapify!(xs::AbstractVector, order::Ordering=Forward) = (foreach(i -> sift_down!(xs, i, xs[i], order), length(xs)÷2:-1:1); xs)
heapify(xs::AbstractVector, order::Ordering=Forward) = heapify!(collect(xs), order)
isheap(xs::AbstractVector, order::Ordering=Forward) = !any(i -> lt(order, xs[i], xs[i ÷ 2]), 2:length(xs))
