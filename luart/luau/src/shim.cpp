// The few internals of Luau that natives use. `raw.rs` declares these functions and mirrors the
// layouts asserted here. Nothing that allocates lets an error out, or runs the collector.

#include "lbuffer.h"
#include "ldebug.h"
#include "ldo.h"
#include "lgc.h"
#include "lmem.h"
#include "lstate.h"
#include "lstring.h"
#include "ltable.h"
#include "ludata.h"

#include <stddef.h>

constexpr size_t word = sizeof(void*);
static_assert(sizeof(TValue) == 16 && offsetof(TValue, extra) == 8 && offsetof(TValue, tt) == 12);
static_assert(offsetof(lua_State, top) == 8 && offsetof(lua_State, base) == 8 + word);
static_assert(offsetof(LuaTable, readonly) == 4 && offsetof(LuaTable, sizearray) == 8);
static_assert(offsetof(LuaTable, array) == 16 + word);
static_assert(offsetof(TString, len) == 12 + word && offsetof(TString, data) == 16 + word);
static_assert(offsetof(Buffer, len) == 4 && offsetof(Buffer, data) == 8);
static_assert(LUA_TSTRING == 5 && LUA_TTABLE == 6 && LUA_TUSERDATA == 8 && LUA_TBUFFER == 10);
static_assert(MAXSSIZE == 1 << 30 && MAX_BUFFER_SIZE == 1 << 30 && LUA_MINSTACK == 20);

constexpr int handle_tag = LUA_UTAG_LIMIT - 1;
constexpr size_t least_goal = 3 << 20;

// What `make` returns, or null when memory runs out.
template<typename Make>
static void* attempt(lua_State* L, Make make)
{
    struct Attempt { Make make; void* made; } attempt{make, nullptr};
    auto run = [](lua_State*, void* data) {
        Attempt* attempt = static_cast<Attempt*>(data);
        attempt->made = attempt->make();
    };
    return luaD_rawrunprotected(L, run, &attempt) == 0 ? attempt.made : nullptr;
}

// Calls `visit` with each number, table and userdata on the stack of any coroutine.
template<typename Visit>
static void each_stack_value(lua_State* L, Visit visit)
{
    luaM_visitgco(L, &visit, [](void* data, lua_Page*, GCObject* object) {
        if (object->gch.tt == LUA_TTHREAD && !isdead(object->th.global, object))
            for (const TValue* value = object->th.stack; value < object->th.top; value++)
                if (ttisnumber(value) || ttistable(value) || ttisuserdata(value))
                    (*static_cast<Visit*>(data))(value);
        return false;
    });
}

extern "C" {

void* julu_new_string(lua_State* L, const char* bytes, size_t length)
{
    return attempt(L, [=] { return luaS_newlstr(L, bytes, length); });
}

void* julu_new_buffer(lua_State* L, size_t length)
{
    return attempt(L, [=] { return luaB_newbuffer(L, length); });
}

// The caller must write every place before Luau sees the table.
void* julu_new_table(lua_State* L, int capacity)
{
    return attempt(L, [=] {
        LuaTable* table = luaH_new(L, 0, 0);
        if (capacity > 0)
            table->array = luaM_newarray(L, capacity, TValue, table->memcat);
        table->sizearray = capacity;
        return table;
    });
}

void* julu_grow_table(lua_State* L, LuaTable* table, int capacity)
{
    return attempt(L, [=] { return luaH_resizearray(L, table, capacity), table; });
}

void* julu_grow_hash(lua_State* L, LuaTable* table, int capacity)
{
    return attempt(L, [=] { return luaH_resizehash(L, table, capacity), table; });
}

const TValue* julu_table_get(LuaTable* table, const TValue* key)
{
    return luaH_get(table, key);
}

// The key must not be nil or NaN.
void* julu_table_set(lua_State* L, LuaTable* table, const TValue* key, double value)
{
    return attempt(L, [=] {
        TValue* place = luaH_set(L, table, key);
        setnvalue(place, value);
        return table;
    });
}

void* julu_new_handle(lua_State* L, size_t size, lua_Destructor destructor)
{
    lua_setuserdatadtor(L, handle_tag, destructor);
    return attempt(L, [=] { return luaU_newudata(L, size, handle_tag); });
}

void* julu_handle_data(Udata* userdata)
{
    return userdata->tag == handle_tag ? userdata->data : nullptr;
}

int julu_table_length(LuaTable* table)
{
    return luaH_getn(table);
}

void julu_value_written(lua_State* L, LuaTable* table, const TValue* value)
{
    luaC_barriert(L, table, value);
}

void julu_values_written(lua_State* L, LuaTable* table)
{
    luaC_barrierfast(L, table);
}

// The line that a level of the stack has reached, and its chunk's name; -1 for a native.
int julu_level_line(lua_State* L, int level, const char** name, size_t* length)
{
    CallInfo* call = L->ci - level;
    if (!isLua(call))
        return -1;
    *name = getstr(call->p->source);
    *length = call->p->source->len;
    return luaG_getline(const_cast<Proto*>(call->p), pcRel(call->savedpc, call->p));
}

// These three may raise.

void julu_push_stack_values(lua_State* L)
{
    int count = 0;
    each_stack_value(L, [&](const TValue*) { count++; });
    LuaTable* values = luaH_new(L, count, 0);
    TValue* place = values->array;
    each_stack_value(L, [&](const TValue* value) { *place++ = *value; });
    luaC_threadbarrier(L);
    sethvalue(L, L->top, values);
    L->top++;
}

void julu_collect_if_due(lua_State* L)
{
    luaC_checkGC(L);
    global_State* g = L->global;
    // One step pays for a few kilobytes, and a native may have taken megabytes.
    while (g->gcstate != GCSpause && g->totalbytes >= g->GCthreshold)
        luaC_step(L, true);
    // A few long buffers would fill a small heap, and each collection marks all of the runtime's own objects.
    if (g->gcstate == GCSpause && g->GCthreshold < least_goal && g->gcgoal >= LUAI_GCGOAL)
        g->GCthreshold = g->gcstats.heapgoalsizebytes = least_goal;
}

void julu_raise_out_of_memory(lua_State* L)
{
    luaD_throw(L, LUA_ERRMEM);
}

// With 32-bit pointers, half of a wide integer is its light userdata's tag, which mlua would drop. So
// mlua is shown a vector of the integer's bits, 22 in each part. No true vector ever reaches Rust.
#ifdef lua_type
#undef lua_type
#undef lua_tovector
#undef lua_pushvector

int lua_type(lua_State* L, int index)
{
    int type = luau_type(L, index);
    return type == LUA_TLIGHTUSERDATA && lua_lightuserdatatag(L, index) != 0 ? LUA_TVECTOR : type;
}

const float* lua_tovector(lua_State* L, int index)
{
    static thread_local float parts[3];
    uint64_t bits = uint64_t(lua_lightuserdatatag(L, index)) << 32 | uintptr_t(lua_tolightuserdata(L, index));
    for (int part = 0; part < 3; part++)
        parts[part] = float(bits >> 22 * part & 0x3fffff);
    return parts;
}

void lua_pushvector(lua_State* L, float low, float middle, float high)
{
    uint64_t bits = uint64_t(low) | uint64_t(middle) << 22 | uint64_t(high) << 44;
    lua_pushlightuserdatatagged(L, reinterpret_cast<void*>(uintptr_t(bits)), int(bits >> 32));
}
#endif
}
