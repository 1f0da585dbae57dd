using Printf
include("data/check.jl")

f(format, args...) = Printf.format(Printf.Format(format), args...)

@printf("%d items at %.2f: %-6s|%5s|%%\n", 3, 2.675, "ab", :c)
@printf stdout "%s %s\n" (1, 2)...
@printf "plain\n"

@check begin
    f("%d|%5d|%x|%d|%.3d|%d|%d|%i|%u|%05d|%d", 1.5, 2.5, 255.0, 1e20, 2.0, 4 // 2, NaN, true, -1, -2.0, -0.0)
    f("%x|%#x|%#o|%#X|%#x|%08.3d|%+.0d|% d|%#08x|%#o|%-05d|%05d", -255, -255, 8, 255, 0, 5, 0, 3, 255, 0, 1, -1)
    f("%05.0d|%05.0d|%05.1d|%.3g|%d|%x|%d|%o|%d", 1, 1.0, 1.0, 999.9, typemin(Int), typemax(UInt), big(10)^30, Int128(2)^70, 0xff)
    f("%s|%5s|%-5s|%.2s|%#s|%5.1s|%05s|%#s|%#s|%s", 1.5, "日", :a, "日本語", "a\n", "éa", "a", 'c', :b, [1, 2])
    f("%c|%c|%5c|%c|%-3c|", 'é', 65, '日', "xyz", 'a')
    f("%f|%5f|%05f|%+f|% f|%e|%G|%F|%+f|%a", Inf, NaN, -Inf, Inf, NaN, Inf, NaN, Inf, NaN, Inf)
    f("%a|%A|%.2a|%a|%a|%#a|%.0a|%012a|%a|%.20a", 1.5, 255.5, 3.14159, 0.0, 5e-324, 1.0, 1.5, 1.5, 0.1f0, 0.1)
    f("%g|%g|%g|%#g|%.0g|%G|%g|%#.3g|%g|%.10g|%g|%10.3g|%-8g|%08g", 100000.0, 1e6, 1e-5, 1.5, 15.0, 1e-10, 0.0, 100.0, 123456789, 0.1, -0.0, 0.00012345, 2.5, -2.5)
    f("%#.0f|%#.0e|%.f|%.0f|%f|%.3f|%e|%E|%08.2f|%+.1e|%.1f", 1.0, 1.0, 2.5, 0.5, 1 // 3, pi, big(10)^30, 1e-300, -3.14159, 9.96, -0.01)
    f("%.30f|%.20e|%g|%a|%.30f|%f|%.25g|%d|%.2f|%e", big(1) / 3, big(pi), big"1e100", big(1.5), pi, typemax(Int), big(1) / 3, big(2.0)^70, big"-0.001", big(9.9999999))
    f("%*d|%-*d|%.*f|%*.*f|%ld %lld %hhd %Lf|%p", 5, 1, 4, 2, 2, 1.234, 8, 3, 1.0, 1, 2, 3, 1.0, 255)
    length(f("%.2000f", 0.1)), f("%.20f", 0.1f0), @sprintf("%5.1f%%", 99.5), @sprintf("é%sé", nothing)
    f("%d %d", 1)
    f("%y", 1)
    f("abc%")
    f("%d", 3 // 2)
    f("%f", "a")
end
