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

@check svd(A).U
@check svd(A).Vt
@check svd(W).U
@check svd(T).Vt
@check svd(T').U
@check svd(Matrix(T')).U
@check svd(C).Vt
@check svd(T,full=true).U
@check svdvals(W)
@check pinv(W)
@check nullspace(W)
@check rank([1 2;2 4])
@check cond(A)
@check cond(A,1)
@check opnorm(W)
@check nullspace([1 2 3;4 5 6;7 8 9])
@check sort(abs.(eigvals(A,P+T[1:4,[1,2,3,1]])))
@check sort(svdvals(A,P))
