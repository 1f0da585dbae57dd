/* Julia sessions for C programs. docs/embedding.md is the manual. */

#ifndef JULU_H
#define JULU_H

/* Made by embed/c/make-header from the Rust source. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Changes whenever a program built with an older header could go wrong.
#define JULU_ABI_VERSION 1

#define JULU_STDOUT 1

#define JULU_STDERR 2

#define JULU_NOTHING 0

// In `integer`.
#define JULU_BOOL 1

// In `integer`.
#define JULU_INT 2

// In `real`.
#define JULU_FLOAT 3

// `items` is `length` bytes of UTF-8. From Julu, a zero follows them.
#define JULU_TEXT 4

// `items` is `length` of `int64_t`.
#define JULU_INTS 5

// `items` is `length` of `double`.
#define JULU_FLOATS 6

// `items` is `length` of `JuluValue`, each a `JULU_TEXT`.
#define JULU_TEXTS 7

// The session can be used after any of these but the last.
typedef enum {
    JULU_STATUS_OK = 0,
    // `julu_resume` has more to do.
    JULU_STATUS_PAUSED = 1,
    // The code threw: see `julu_last_error`.
    JULU_STATUS_EXCEPTION = 2,
    // The code called `exit`: see `julu_exit_status`.
    JULU_STATUS_EXITED = 3,
    JULU_STATUS_CANCELLED = 4,
    JULU_STATUS_TIME_LIMIT = 5,
    JULU_STATUS_OUTPUT_LIMIT = 6,
    JULU_STATUS_NULL_POINTER = 7,
    JULU_STATUS_INVALID_UTF8 = 8,
    // A value of no known kind, or a time that is negative or not finite.
    JULU_STATUS_INVALID_VALUE = 9,
    // The session is in another call, perhaps the one that led to this callback.
    JULU_STATUS_BUSY = 10,
    // An internal error, or no thread could be started. The session can only be freed.
    JULU_STATUS_BROKEN = 11,
} JuluStatus;

// One Julia process, with no files, environment or network. Any thread may use it, one at a time.
//
// Callbacks run on the thread of the call that causes them, and must return. What a call gives through a
// pointer belongs to the session, and lasts until its next call that runs or parses code. Strings are
// UTF-8 and end in a zero byte.
typedef struct JuluSession JuluSession;

// All zeros is a session with no limits, whose output is dropped.
typedef struct {
    // Given to the three callbacks.
    void *context;
    // Takes `JULU_STDOUT` and `JULU_STDERR`, about 10 ms after they are written. No character is split
    // between two calls, unless the program or its output limit broke it.
    void (*write)(void *context, int32_t stream, const uint8_t *bytes, size_t length);
    // Takes a plot, a picture or rich text.
    void (*artifact)(void *context, const char *mime, const uint8_t *bytes, size_t length);
    // Asked about every 10 ms while a call runs. True cancels that call.
    bool (*should_cancel)(void *context);
    // The media types that `artifact` takes, best first, with commas between.
    const char *artifact_types;
    // Seconds for each evaluation or call.
    double time_limit;
    // Bytes of Julia values.
    size_t memory_limit;
    // Bytes for each evaluation or call.
    size_t output_limit;
} JuluConfig;

typedef struct {
    const char *function;
    const char *file;
    uint32_t line;
    bool is_inlined;
} JuluFrame;

typedef struct {
    const char *type_name;
    const char *message;
    // The message with its stack trace, as Julia prints them.
    const char *report;
    // Of the syntax error, or of the innermost line of the program's own code. Empty if unknown.
    const char *file;
    // From 1, or 0 if unknown.
    uint32_t line;
    // Likewise. Only a syntax error has one.
    uint32_t column;
    // Innermost first.
    const JuluFrame *frames;
    size_t frame_count;
} JuluError;

// A value that the host and Julia can give each other. Its `kind` says which other fields count.
typedef struct {
    int32_t kind;
    int64_t integer;
    double real;
    const void *items;
    size_t length;
} JuluValue;

// Sets `*result`, which starts as nothing. Julu copies its items as soon as this returns, so they cannot
// be on its stack. To throw, return false with a `JULU_TEXT` message in `*result`.
typedef bool (*JuluFunction)(void *context, const JuluValue *args, size_t count, JuluValue *result);

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's `JULU_ABI_VERSION`, which should equal the header's.
uint32_t julu_abi_version(void);

// The configuration is copied. Its callbacks and context must last until `julu_free`.
JuluStatus julu_new(const JuluConfig *config, JuluSession **session);

// NULL is allowed. No other call on the session may be running.
void julu_free(JuluSession *session);

// Runs code as the prompt does, and gives what that would show of its value.
JuluStatus julu_evaluate(JuluSession *session, const char *code, const char **shown);

// Runs code as a program: with the scope rules of a file, and then its `@main` and its `atexit` hooks.
// Errors call the file `name`. `exit(0)` is a success.
JuluStatus julu_run_script(JuluSession *session, const char *code, const char *name);

// As `julu_run_script`, for the contents of a `.jir` file from `julu --compile`.
JuluStatus julu_run_compiled(JuluSession *session, const uint8_t *bytes, size_t length);

// Readies `julu_evaluate` in slices. Any other call that runs code cancels it.
JuluStatus julu_begin(JuluSession *session, const char *code);

// Runs what was begun for about this long. Call it again while it gives `JULU_STATUS_PAUSED`.
JuluStatus julu_resume(JuluSession *session, double seconds, const char **shown);

// Stops the code that is running or paused, if any. Any thread may call this, during any call but
// `julu_free`.
JuluStatus julu_cancel(JuluSession *session);

// The latest `JULU_STATUS_EXCEPTION`. Before the first, its strings are empty.
JuluStatus julu_last_error(JuluSession *session, JuluError *error);

// The argument of `exit`, for the latest `JULU_STATUS_EXITED`.
JuluStatus julu_exit_status(JuluSession *session, int32_t *status);

// Calls a function of `Main`, or with a name such as `A.f`, one of a module there.
JuluStatus julu_call(JuluSession *session,
                     const char *name,
                     const JuluValue *args,
                     size_t count,
                     JuluValue *result);

// Makes `name` a function of `Main`. It and its context must last until `julu_free`.
JuluStatus julu_register(JuluSession *session, const char *name, JuluFunction function, void *context);

// Gives the byte offset of the word that ends `typed`, and a `JULU_TEXTS` of what could replace it.
JuluStatus julu_complete(JuluSession *session, const char *typed, size_t *start, JuluValue *candidates);

// Whether a prompt should run the code now: it parses, or no more lines could make it.
JuluStatus julu_is_complete(JuluSession *session, const char *code, bool *is_complete);

// As `Random.seed!`.
JuluStatus julu_seed(JuluSession *session, int64_t seed);

// Forgets everything but the registered functions.
JuluStatus julu_reset(JuluSession *session);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* JULU_H */
