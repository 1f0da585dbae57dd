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

@check exp(A/5)
@check sqrt(P)
@check sqrt(A)
@check log(A+30I)
@check log(A)
@check cos(A/3)
@check sin(C/5)
@check tanh(A/9)
@check cbrt(A)
@check acos(A/40)
@check atan(A/40)
@check 2^(A/9)
@check exp(H/9)
@check lyap(A,S)
@check A^-2
