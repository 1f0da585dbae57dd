using LinearAlgebra
sample(m, n, seed=1) = [mod(seed * 37 + 11i^2 + 7j^3 + 5i * j, 23) - 9.5 for i in 1:m, j in 1:n] + Matrix(I, m, n)
tidy(x::Number) = round(x; digits=7) + zero(x)
tidy(x) = map(tidy, x)
macro check(code)
    return quote
        print($(string(Base.remove_linenums!(code))), " => ")
        try
            print(tidy($(esc(code))))
        catch problem
            showerror(stdout, problem)
        end
        println()
    end
end

A, W, T, b = sample(4, 4), sample(3, 5, 2), sample(7, 3, 3), [1, 2, 3, 4]
S, P, C = A + A', A'A, A + im * sample(4, 4, 5)
H = C + C'

@check A\b
@check inv(A)
@check det(A)
@check logabsdet(A)
@check C\b
@check det(C)
@check T\(1:7)
@check W\[1,2,3]
@check b'/A
@check lu(A).p
@check lu(W).U
@check lu(T).L
@check lu(A)'\b
@check lu(C)'\b
@check inv(C)
