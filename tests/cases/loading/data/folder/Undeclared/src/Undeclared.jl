module Undeclared

using Units

end
