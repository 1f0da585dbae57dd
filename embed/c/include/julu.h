/* Julia sessions for C programs. docs/embedding.md is the manual. */

#ifndef JULU_H
#define JULU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define JULU_ABI_VERSION 1

/* A session may be used from any thread, by one at a time; julu_cancel by any at any time. Callbacks
 * run on the thread of the call that causes them. What a call gives through a pointer belongs to the
 * session, and lasts until its next call. Strings end in a zero byte, and are UTF-8. */
typedef struct JuluSession JuluSession;

typedef int32_t JuluStatus;
#define JULU_OK 0
#define JULU_PAUSED 1       /* julu_resume has more to do */
#define JULU_EXCEPTION 2    /* see julu_last_error */
#define JULU_EXITED 3       /* the code called exit */
#define JULU_CANCELLED 4
#define JULU_TIME_LIMIT 5
#define JULU_OUTPUT_LIMIT 6
#define JULU_NULL_POINTER 7
#define JULU_INVALID_UTF8 8
#define JULU_INVALID_VALUE 9
#define JULU_BUSY 10        /* the session is in another call, perhaps the one that led to this callback */
#define JULU_BROKEN 11      /* an internal error: the session can only be freed */

#define JULU_NOTHING 0
#define JULU_BOOL 1   /* integer */
#define JULU_INT 2    /* integer */
#define JULU_FLOAT 3  /* real */
#define JULU_TEXT 4   /* items: length bytes, which from Julu are followed by a zero */
#define JULU_INTS 5   /* items: length of int64_t */
#define JULU_FLOATS 6 /* items: length of double */
#define JULU_TEXTS 7  /* items: length of JuluValue, each a JULU_TEXT */

typedef struct JuluValue {
    int32_t kind;
    int64_t integer;
    double real;
    const void *items;
    size_t length;
} JuluValue;

/* All zeros is a session with no limits, whose output is dropped. None has files or an environment. */
typedef struct JuluConfig {
    void *context; /* given to the two callbacks */
    void (*write)(void *context, int32_t stream, const uint8_t *bytes, size_t length); /* stream is 1 or 2 */
    void (*artifact)(void *context, const char *mime, const uint8_t *bytes, size_t length);
    const char *artifact_types; /* media types that artifact takes, best first, with commas between */
    double time_limit;          /* seconds for each evaluation or call */
    size_t memory_limit;        /* bytes */
    size_t output_limit;        /* bytes for each evaluation or call */
} JuluConfig;

typedef struct JuluError {
    const char *type_name;
    const char *message;
    const char *report; /* the message with its stack trace */
    const char *file;   /* of the syntax error or the innermost line of the program; empty if unknown */
    uint32_t line;      /* from 1; 0 if unknown */
    uint32_t column;
} JuluError;

/* Sets *result, whose items Julu copies at once. To throw, return false with a JULU_TEXT message in it. */
typedef bool (*JuluFunction)(void *context, const JuluValue *args, size_t count, JuluValue *result);

uint32_t julu_abi_version(void);
JuluStatus julu_new(const JuluConfig *config, JuluSession **session);
void julu_free(JuluSession *session); /* NULL is allowed; no call may be running */

/* Gives what the prompt would show of the value. */
JuluStatus julu_evaluate(JuluSession *session, const char *code, const char **shown);
/* The same in slices: after julu_begin, call julu_resume while it gives JULU_PAUSED. */
JuluStatus julu_begin(JuluSession *session, const char *code);
JuluStatus julu_resume(JuluSession *session, double seconds, const char **shown);
JuluStatus julu_cancel(JuluSession *session);
/* The latest JULU_EXCEPTION. Before the first, its strings are empty. */
JuluStatus julu_last_error(JuluSession *session, JuluError *error);

JuluStatus julu_call(JuluSession *session, const char *name, const JuluValue *args, size_t count, JuluValue *result);
JuluStatus julu_register(JuluSession *session, const char *name, JuluFunction function, void *context);

/* The byte offset of the word that ends the text, and a JULU_TEXTS of what could replace it. */
JuluStatus julu_complete(JuluSession *session, const char *text, size_t *start, JuluValue *candidates);
/* Whether more lines could not make the code parse. */
JuluStatus julu_is_complete(JuluSession *session, const char *code, bool *is_complete);
JuluStatus julu_seed(JuluSession *session, int64_t seed);
JuluStatus julu_reset(JuluSession *session);

#ifdef __cplusplus
}
#endif

#endif
