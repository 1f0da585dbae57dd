--!strict
-- What translated code imports from the runtime, where Luau is quicker than Rust or must be used:
-- only Luau may call Julia code and let it yield.

type Tag = number
type List = { any }
-- A thrown value: its tag, its payload, its trace, and the exception that was current before it.
type Record = { any }

local find_service: (string) -> (...any) -> ...any, raw: { [string]: any }, NOTHING: Tag, BOOL: Tag, INT: Tag, SYMBOL: Tag =
	...
local capture_trace: () -> string = raw.capture_trace

-- V8 soon compiles the interpreter for the few natives that each form of call has met, and another one sends
-- a running loop back to slow code. It makes no such bet once a form has met five.
local function vary_calls(x: number, text: string): List
	-- stylua: ignore
	return {
		string.lower(text), string.upper(text), string.reverse(text), string.rep(text, 0), table.isfrozen(raw),
		math.abs(x), math.ceil(x), math.floor(x), math.sign(x), math.sqrt(x),
		math.max(x, x), math.min(x, x), bit32.band(x, x), bit32.bor(x, x), bit32.bxor(x, x),
		math.max(x, 1), math.min(x, 1), bit32.band(x, 1), bit32.bor(x, 1), bit32.bxor(x, 1),
		math.max(x, x, x), math.min(x, x, x), bit32.band(x, x, x), bit32.bor(x, x, x), bit32.bxor(x, x, x),
		math.max(x, x, x, x), math.min(x, x, x, x), bit32.band(x, x, x, x), bit32.bor(x, x, x, x),
		(bit32.bxor(x, x, x, x)),
	}
end

vary_calls(INT, "")

-- The current task's exception, its world, and the file that it is running.
local EXCEPTION: { any } = { false }
local AGE: { number } = { 0 }
local SOURCE: { any } = { false }

local function settle(ok: boolean?, ...: any): ...any
	if ok then
		return ...
	elseif ok == false then
		error((...), 0)
	end
	-- The program is to end, which no `catch` may prevent.
	while true do
		coroutine.yield()
	end
end

local function service(name: string): (...any) -> ...any
	local run = find_service(name)
	return function(...)
		return settle(run(...))
	end
end

local record_native_error = service("record_native_error")
local set_world_age = service("set_world_age")
local enter_latest_world = service("enter_latest_world")
local dispatch_list = service("dispatch_list")
local advance_job = service("advance_job")
local fail_job = service("fail_job")

local function record_of(raised: any): Record
	if type(raised) == "table" and type(raised[1]) == "number" then
		return raised
	end
	return record_native_error(raised)
end

local function restore_world(age: number)
	if AGE[1] ~= age then
		set_world_age(age)
	end
end

local exports: { [string]: any } = {
	EXCEPTION = EXCEPTION,
	AGE = AGE,
	SOURCE = SOURCE,
	NO_ENTRIES = table.freeze({}),
	service = service,
	same_float = raw.same_float,
	count_allocations = raw.count_allocations,
	store_copy = table.clone,
	table_copy = table.clone,
}

local function emptied(room: number): { [number]: any }
	local template: { [number]: any } = {}
	for key = 1, room do
		template[-key] = true
	end
	table.clear(template)
	return template
end

local SMALL, MEDIUM, LARGE = emptied(8), emptied(32), emptied(128)

--- A copy keeps its original's room, which spares the first few rehashes.
function exports.table_with_room(room: number): { [number]: any }
	return table.clone(if room <= 8 then SMALL elseif room <= 32 then MEDIUM else LARGE)
end

function exports.throw(tag: Tag, payload: any)
	error({ tag, payload, capture_trace(), EXCEPTION[1] }, 0)
end

local misplaced_rethrow = service("misplaced_rethrow")

function exports.rethrow(tag: Tag?, payload: any)
	local record = EXCEPTION[1] or misplaced_rethrow(tag ~= nil)
	error(if tag then { tag, payload, record[3], record[4] } else record, 0)
end

function exports.catch(raised: any): (Tag, any)
	local record = record_of(raised)
	EXCEPTION[1] = record
	return record[1], record[2]
end

-- Its keys are the tables that the runtime empties now and then, so that they do not grow for ever.
local CACHES: any = setmetatable({}, { __mode = "k" })
exports.CACHES = CACHES

local function cache(entries: any): any
	CACHES[entries] = true
	return entries
end

-- A table that works out each entry when it is first read.
local function memo(compute: (any) -> any): any
	return cache(setmetatable({}, {
		__index = function(known: any, key: any): any
			local value = compute(key)
			known[key] = value
			return value
		end,
	}))
end

-- The same, by a tag and then a key.
local function memo_by_key(compute: (Tag, any) -> any): any
	return memo(function(tag)
		return memo(function(key)
			return compute(tag, key)
		end)
	end)
end

exports.TYPE_OF_TAG = memo(service("type_of_tag"))
exports.TAG_OF_TYPE = memo(service("tag_of_type"))
local is_subtype = service("is_subtype")

function exports.subtype_table(bound: Tag): any
	return memo(function(tag)
		return is_subtype(tag, bound)
	end)
end

local IS_FLAT = memo(service("compares_by_payload"))
local HAS_ALIASES = memo(service("has_aliases"))
local same_structure = service("same_structure")

local IS_BOXED_SPREAD = memo(service("is_boxed_spread"))

-- Zero has two signs.
local function is_same_slot(a: any, b: any): boolean
	return a == b and (a ~= 0 or 1 / a == 1 / b)
end

local function has_same_slots(a: List, b: List): boolean
	for index, slot in a do
		if not is_same_slot(slot, b[index]) then
			return false
		end
	end
	return true
end

function exports.egal(a_tag: Tag, a: any, b_tag: Tag, b: any): boolean
	if a_tag ~= b_tag then
		return HAS_ALIASES[a_tag] and same_structure(a_tag, a, b_tag, b)
	elseif IS_FLAT[a_tag] then
		return a == b
	end
	return is_same_slot(a, b)
		or IS_BOXED_SPREAD[a_tag] and has_same_slots(a, b)
		or same_structure(a_tag, a, b_tag, b)
end

local IS_TYPE = memo(service("is_closed_type"))

-- For each pure builtin, a tree with levels for each argument's tag and payload. A node's entry
-- `true` is the result of that call.
local ANSWERS = memo(function()
	return {}
end)
local builtin = service("builtin")
local LONGEST_REMEMBERED = 16

function exports.pure_builtin(name: string, list: List): (Tag, any)
	if #list > LONGEST_REMEMBERED then
		return builtin(name, list)
	end
	local node = ANSWERS[name]
	for index = 1, #list, 2 do
		local tag, payload = list[index], list[index + 1]
		if not (IS_TYPE[tag] or IS_FLAT[tag]) or type(payload) == "table" then
			return builtin(name, list)
		end
		local by_payload = node[tag]
		if not by_payload then
			by_payload = {}
			node[tag] = by_payload
		end
		node = by_payload[payload]
		if not node then
			node = {}
			by_payload[payload] = node
		end
	end
	local answer = node[true]
	if not answer then
		answer = { builtin(name, list) }
		node[true] = answer
	end
	return answer[1], answer[2]
end

local SUBTYPES = memo(exports.subtype_table)
local is_instance = service("is_instance")

function exports.isa(tag: Tag, payload: any, bound_tag: Tag, bound: any): (Tag, boolean)
	if IS_TYPE[bound_tag] then
		return BOOL, SUBTYPES[bound][tag]
	end
	return is_instance(tag, payload, bound_tag, bound)
end

-- By tag and then by key, where a field is: its tag, or `false` if that is stored; its place in the
-- payload, or 0 for the payload itself; and for a singleton, its own payload.
local FIELDS = memo_by_key(service("locate_field"))
local read_field = service("read_field")

function exports.get_field(tag: Tag, object: any, key_tag: Tag, key: any): (Tag, any)
	local field = (key_tag == INT or key_tag == SYMBOL) and FIELDS[tag][key]
	if field then
		local field_tag, place = field[1], field[2]
		if place == 0 then
			return field_tag, field[3] or object
		end
		local first = object[place]
		if first ~= nil then
			if field_tag then
				return field_tag, first
			end
			return first, object[place + 1]
		end
	end
	return read_field(tag, object, key_tag, key)
end

local IS_ALWAYS_SET = memo_by_key(service("is_field_always_set"))
local test_field = service("test_field")

function exports.is_field_set(tag: Tag, object: any, key_tag: Tag, key: any, ...: any): (Tag, any)
	local known = if key_tag == INT or key_tag == SYMBOL then IS_ALWAYS_SET[tag][key] else 0
	if known ~= 0 then
		return BOOL, known
	end
	return test_field(tag, object, key_tag, key, ...)
end

local FIELD_COUNTS = memo(service("count_fields"))

function exports.field_count(tag: Tag): (Tag, number)
	return INT, FIELD_COUNTS[tag]
end

local write_output: (number, string, any, any) -> number | false = raw.write_output
local exit = service("exit")

function exports.write_stream(stream: number, text: string, start: any, length: any)
	local status = write_output(stream, text, start, length)
	if status then
		exit(status)
	end
end

-- A tree with a level for each argument's tag. A node's entry 0 is the function for that call.
local CALLS: any = cache({})
local LONGEST_CACHED = 64

local function apply_list(list: List): (Tag, any)
	if #list > LONGEST_CACHED then
		local run, packed = dispatch_list(list)
		return run(packed)
	end
	local node = CALLS
	for index = 1, #list, 2 do
		local child = node[list[index]]
		if not child then
			child = {}
			node[list[index]] = child
		end
		node = child
	end
	return (node[0] or dispatch_list(list, node))(list)
end

exports.apply_list = apply_list

function exports.apply(...: any): (Tag, any)
	return apply_list({ ... })
end

local function leave_world(age: number, ok: boolean, ...: any): ...any
	restore_world(age)
	return settle(ok, ...)
end

function exports.invoke_latest(list: List): (Tag, any)
	local age = AGE[1]
	enter_latest_world()
	return leave_world(age, xpcall(apply_list, record_of, list))
end

local compile = service("compile")

-- Stands in for a function until its first call. The runtime then replaces it in its callers.
function exports.stub(number: number): (...any) -> ...any
	local target: any = nil
	return function(...)
		target = target or compile(number)
		return target(...)
	end
end

local function run_thunks(job: any): (Tag, any)
	local thunk, tag, payload = advance_job(job)
	while thunk do
		thunk, tag, payload = advance_job(job, (thunk :: any)())
	end
	return tag, payload
end

local function run_job(job: any): (Tag, any)
	local age, source = AGE[1], SOURCE[1]
	while true do
		local ok, tag, payload = xpcall(run_thunks, record_of, job)
		local record = not ok and fail_job(job, tag)
		if ok or record then
			SOURCE[1] = source
			return leave_world(age, ok, record or tag, payload)
		end
	end
end

function exports.run_job_then(job: any, call: List?): (Tag, any)
	local tag, payload = run_job(job)
	if not call then
		return tag, payload
	end
	return exports.invoke_latest({ call[1], call[2], tag, payload })
end

for _, name in { "eval", "include_text", "include_file", "bundled_package" } do
	local start = service(`start_{name}`)
	exports[name] = function(...: any): (Tag, any)
		return run_job(start(...))
	end
end

local requirements = service("requirements")
local bind_imports = service("bind_imports")

function exports.import(...: any): (Tag, any)
	for _, call in { requirements(...) } do
		exports.invoke_latest(call)
	end
	bind_imports(...)
	return NOTHING, true
end

local try_assign_global = service("try_assign_global")

function exports.assign_global(
	_: Tag,
	module: number,
	_: Tag,
	name: string,
	tag: Tag,
	payload: any
): (Tag, any)
	local conversion = try_assign_global(module, name, tag, payload, true)
	if conversion then
		local converted_tag, converted = apply_list(conversion)
		try_assign_global(module, name, converted_tag, converted, false)
	end
	return tag, payload
end

--- The world of each task that has not started, which no stack holds.
local HELD_WORLDS: any = setmetatable({}, { __mode = "k" })
exports.HELD_WORLDS = HELD_WORLDS

function exports.hold_world(task: List)
	HELD_WORLDS[task] = AGE[1]
end

function exports.coroutine_new(task: List, tag: Tag, payload: any): thread
	local age = HELD_WORLDS[task] or AGE[1]
	-- With `nil`, a table that is kept nearly full would be rebuilt every few insertions.
	HELD_WORLDS[task] = false
	return coroutine.create(function()
		EXCEPTION[1] = false
		restore_world(age)
		apply_list({ tag, payload })
	end)
end

exports.coroutine_switch = coroutine.yield

-- A function in a coroutine of its own, the coroutine to run next, and the exception that was current.
type Run = { root: thread, current: thread, exception: any }

function exports.begin(run: (...any) -> (Tag, any), first: any, second: any): Run
	local root = coroutine.create(function()
		return false, xpcall(run, record_of, first, second)
	end)
	return { root = root, current = root, exception = EXCEPTION[1] }
end

-- Runs the function, and any task that it switches to. Gives `true` and a value, `false` and a record,
-- or nothing if it has stopped on the way.
function exports.resume(run: Run): ...any
	while true do
		local current, age, is_sound, raised, ok, tag, payload =
			raw.run_coroutines(run.current, EXCEPTION, SOURCE, AGE)
		run.current = current
		if age then
			set_world_age(age)
			continue
		elseif not is_sound then
			ok, tag = false, record_of(raised)
		elseif coroutine.status(current) ~= "dead" then
			return
		elseif current ~= run.root then
			ok, tag = false, record_of("a task ended out of turn")
		end
		EXCEPTION[1] = run.exception
		return ok, tag, payload
	end
end

local nap = service("nap")
local LONGEST_NAP = 0.02

-- In naps, between which the host can interrupt, cancel or pause.
function exports.sleep(seconds: number)
	while seconds > 0 do
		nap(math.min(seconds, LONGEST_NAP))
		seconds -= LONGEST_NAP
	end
end

function exports.weak_cell(tag: Tag, payload: any): any
	return setmetatable({ tag, payload }, { __mode = "v" })
end

function exports.weak_value(cell: any): (Tag, any)
	if cell[2] == nil then
		return NOTHING, true
	end
	return cell[1], cell[2]
end

function exports.keep_alive() end

function exports.world_age(): number
	return AGE[1]
end

function exports.tag_number(tag: Tag): number
	return tag
end

function exports.source_file(): string
	return SOURCE[1] or ""
end

function exports.set_source_file(path: string)
	SOURCE[1] = path ~= "" and path
end

-- A misused intrinsic can index a string, which would otherwise lead to Luau's own functions.
getmetatable("" :: any).__index = nil

return exports
