module Primes

const SOURCE = "the load path"

end
