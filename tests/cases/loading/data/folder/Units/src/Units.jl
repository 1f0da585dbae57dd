module Units

const LENGTH = "m"

__init__() = println("Units is ready")

end
