/* Uses the whole interface as a C program would: on a thread with a 512 KB stack, with no executable memory.
 */

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "julu.h"

#define CHECK(condition)                                                                                     \
    ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), exit(1)))
#define GIVES(status, call) CHECK((call) == JULU_STATUS_##status)
#define OK(call) GIVES(OK, call)
#define PLOTLY "application/vnd.plotly+json"

static JuluSession *session;
static pthread_t checker;
static const char *shown;
static JuluError error;
/* What the callbacks have been given, with a bar after each call. */
static char seen[256];

static void write_output(void *context, int32_t stream, const uint8_t *bytes, size_t length) {
    CHECK(pthread_equal(pthread_self(), checker));
    sprintf(strchr(context, 0), "%d%.*s|", stream, (int)length, bytes);
}

static void take_artifact(void *context, const char *mime, const uint8_t *bytes, size_t length) {
    CHECK(length > 0 && bytes[0] == '{');
    sprintf(strchr(context, 0), "%s|", mime);
}

static bool should_cancel(void *context) {
    return strstr(context, "stop");
}

static bool total(void *context, const JuluValue *args, size_t count, JuluValue *result) {
    GIVES(BUSY, julu_reset(context));
    if (count != 1 || args[0].kind != JULU_FLOATS) {
        *result = (JuluValue){.kind = JULU_TEXT, .items = "floats, please", .length = 14};
        return false;
    }
    result->kind = JULU_FLOAT;
    for (size_t i = 0; i < args[0].length; i++) result->real += ((const double *)args[0].items)[i];
    return true;
}

static bool shows(const char *code, const char *expected) {
    seen[0] = 0;
    return julu_evaluate(session, code, &shown) == JULU_STATUS_OK && strcmp(shown, expected) == 0;
}

static bool throws(const char *code, const char *type_name) {
    GIVES(EXCEPTION, julu_evaluate(session, code, &shown));
    OK(julu_last_error(session, &error));
    return strcmp(error.type_name, type_name) == 0;
}

static void check_evaluation(void) {
    CHECK(shows("depth(n) = n == 0 ? 0 : 1 + depth(n - 1); depth(50_000)", "50000"));
    CHECK(shows("eval(Meta.parse(\"(\"^1000 * \"1\" * \")\"^1000)), match(r\"b+\", \"abb\").match",
                "(1, \"bb\")"));
    CHECK(shows("using Plots; print(1); display(plot(sin)); print(stderr, 2); print(3)", ""));
    CHECK(strcmp(seen, "11|" PLOTLY "|22|13|") == 0);
    CHECK(shows("write(stdout, 0xc3); sleep(0.05); write(stdout, 0xa9)", "1") && strcmp(seen, "1é|") == 0);
    OK(julu_run_script(session, "name = @__FILE__", "mine.jl"));
    CHECK(shows("name", "\"mine.jl\""));
}

static void check_errors(void) {
    CHECK(throws("root(x) = sqrt(x)\n\nroot(-1)", "DomainError") && error.line == 1);
    CHECK(strstr(error.report, "Stacktrace") && !strstr(error.message, "Stacktrace"));
    const JuluFrame *outermost = &error.frames[error.frame_count - 1];
    CHECK(strcmp(outermost[-1].function, "root") == 0 && outermost->line == 3);
    CHECK(throws("error(\"a\\0b\")", "ErrorException") && strcmp(error.message, "a\\0b") == 0);
    CHECK(throws("endless(n) = 1 + endless(n + 1); endless(1)", "StackOverflowError"));

    int32_t status;
    GIVES(EXITED, julu_evaluate(session, "exit(3)", &shown));
    CHECK(julu_exit_status(session, &status) == JULU_STATUS_OK && status == 3);
}

static void check_bad_arguments(void) {
    JuluValue result, odd = {.kind = 99}, hollow = {.kind = JULU_INTS, .length = 1};
    JuluValue garbled = {.kind = JULU_TEXT, .items = "\xff", .length = 1};
    GIVES(INVALID_UTF8, julu_evaluate(session, "\"\xff\"", &shown));
    GIVES(INVALID_UTF8, julu_call(session, "identity", &garbled, 1, &result));
    GIVES(INVALID_VALUE, julu_call(session, "identity", &odd, 1, &result));
    GIVES(INVALID_VALUE, julu_resume(session, -1, &shown));
    GIVES(INVALID_VALUE, julu_new(&(JuluConfig){.time_limit = -1}, &session));
    GIVES(NULL_POINTER, julu_new(NULL, &session));
    GIVES(NULL_POINTER, julu_new(&(JuluConfig){0}, NULL));
    GIVES(NULL_POINTER, julu_evaluate(NULL, "1", &shown));
    GIVES(NULL_POINTER, julu_evaluate(session, NULL, &shown));
    GIVES(NULL_POINTER, julu_evaluate(session, "1", NULL));
    GIVES(NULL_POINTER, julu_call(session, "identity", NULL, 1, &result));
    GIVES(NULL_POINTER, julu_call(session, "identity", &hollow, 1, &result));
    GIVES(NULL_POINTER, julu_register(session, "f", NULL, NULL));
    GIVES(NULL_POINTER, julu_complete(session, "si", NULL, &result));
    GIVES(NULL_POINTER, julu_run_compiled(session, NULL, 1));
    GIVES(EXCEPTION, julu_run_compiled(session, (const uint8_t *)"1 + 1", 5));
    GIVES(NULL_POINTER, julu_cancel(NULL));
    julu_free(NULL);
}

static void *cancel(void *target) {
    OK(julu_cancel(target));
    return NULL;
}

static void check_stopping(void) {
    pthread_t other;
    OK(julu_begin(session, "while true end"));
    GIVES(PAUSED, julu_resume(session, 0.001, &shown));
    CHECK(pthread_create(&other, NULL, cancel, session) == 0);
    GIVES(CANCELLED, julu_resume(session, 600, &shown));
    CHECK(pthread_join(other, NULL) == 0);
    GIVES(CANCELLED, julu_evaluate(session, "print(:stop); while true end", &shown));
    CHECK(shows("fetch(@async depth(3))", "3"));
}

static void check_values(void) {
    OK(julu_register(session, "total", total, session));
    OK(julu_reset(session));
    CHECK(shows("total([1.5, 2]), try total(1) catch e; e.msg end", "(3.5, \"floats, please\")"));

    JuluValue text = {.kind = JULU_TEXT, .items = "a b", .length = 3}, result;
    OK(julu_call(session, "split", &text, 1, &result));
    CHECK(result.kind == JULU_TEXTS && result.length == 2);
    CHECK(strcmp(((const JuluValue *)result.items)[1].items, "b") == 0);

    size_t start;
    bool is_complete;
    OK(julu_complete(session, "x = \\alpha", &start, &result));
    CHECK(start == 4 && result.length == 1);
    CHECK(julu_is_complete(session, "if true", &is_complete) == JULU_STATUS_OK && !is_complete);
    CHECK(julu_seed(session, 1) == JULU_STATUS_OK && shows("rand()", "0.07336635446929285"));
}

/* In a second session, while the first lives. */
static void check_limits(void) {
    JuluSession *first = session;
    CHECK(shows("mine = 1", "1"));
    OK(julu_new(&(JuluConfig){.memory_limit = 32 << 20, .output_limit = 10}, &session));
    CHECK(throws("mine", "UndefVarError") && throws("zeros(10^7)", "OutOfMemoryError"));
    GIVES(OUTPUT_LIMIT, julu_evaluate(session, "while true print(1) end", &shown));
    julu_free(session);
    OK(julu_new(&(JuluConfig){.time_limit = 0.05}, &session));
    GIVES(TIME_LIMIT, julu_evaluate(session, "while true end", &shown));
    julu_free(session);
    session = first;
}

static size_t heap_after_sessions(int count) {
    for (int i = 0; i < count; i++) {
        OK(julu_new(&(JuluConfig){0}, &session));
        CHECK(shows("f(x) = 2x; f(2)", "4"));
        julu_free(session);
    }
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* From now on, asking for executable memory kills the process. A child proves it. */
static void forbid_executable_memory(void) {
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_mmap, 2, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_mprotect, 1, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_pkey_mprotect, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[2])),
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, PROT_EXEC, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {sizeof rules / sizeof rules[0], rules};
    CHECK(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
          prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0);
    if (fork() == 0) {
        prctl(PR_SET_DUMPABLE, 0);
        _exit(mmap(NULL, 4096, PROT_READ | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED);
    }
    int status;
    CHECK(wait(&status) > 0 && WIFSIGNALED(status) && WTERMSIG(status) == SIGSYS);
}

static void *check_all(void *unused) {
    checker = pthread_self();
    CHECK(julu_abi_version() == JULU_ABI_VERSION);
    OK(julu_new(&(JuluConfig){seen, write_output, take_artifact, should_cancel, PLOTLY, 0, 0, 0}, &session));
    check_evaluation();
    check_errors();
    check_bad_arguments();
    check_stopping();
    check_values();
    check_limits();
    julu_free(session);
    /* The smallest block that malloc gives, lost once in each session, would be 32,000 bytes. */
    size_t before = heap_after_sessions(20);
    CHECK(heap_after_sessions(1000) < before + 16 * 1000);
    return unused;
}

int main(void) {
    forbid_executable_memory();
    pthread_attr_t small;
    pthread_t thread;
    CHECK(pthread_attr_init(&small) == 0 && pthread_attr_setstacksize(&small, 512 * 1024) == 0);
    CHECK(pthread_create(&thread, &small, check_all, NULL) == 0 && pthread_join(thread, NULL) == 0);
    puts("passed");
}
