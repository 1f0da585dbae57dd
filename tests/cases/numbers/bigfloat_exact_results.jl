println((big(4)^big"0.5", big(4)^big"-0.5", big(81)^big"0.75", big"0.0625"^big"-1.25", big(9)^0.25 == sqrt(big(3))))
println((big(5)^big"3.0", big(2)^big"-3.0", big(-2)^big"3.0", exp2(big(3)), exp10(big(2)), big(16)^(1 // 2)))
println((log2(big(8)), log10(big(1000)), cbrt(big(27)), sinpi(big"0.5"), cospi(big"0.5"), hypot(big(3), big(4))))
