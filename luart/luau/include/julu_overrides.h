// Read before each of Luau's files. What is weak here gives way to the definition in shim.cpp.

#include <stddef.h>

__attribute__((weak)) unsigned int luaS_hash(const char* bytes, size_t length);
