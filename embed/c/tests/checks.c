/* Uses the whole interface as a C program would, on a thread with a 512 KB stack. */

#include <malloc.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "julu.h"

#ifdef __x86_64__
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

#define CHECK(condition) ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), exit(1)))

static JuluSession *session;
static char written[256], artifact_type[64];

static void write_output(void *context, int32_t stream, const uint8_t *bytes, size_t length) {
    CHECK(stream == 1);
    strncat(context, (const char *)bytes, length);
}

static void take_artifact(void *context, const char *mime, const uint8_t *bytes, size_t length) {
    CHECK(context == written && length > 0 && bytes[0] == '{');
    strcpy(artifact_type, mime);
}

static bool total(void *context, const JuluValue *args, size_t count, JuluValue *result) {
    CHECK(julu_reset(context) == JULU_BUSY);
    if (count != 1 || args[0].kind != JULU_FLOATS) {
        *result = (JuluValue){.kind = JULU_TEXT, .items = "floats, please", .length = 14};
        return false;
    }
    result->kind = JULU_FLOAT;
    for (size_t i = 0; i < args[0].length; i++) result->real += ((const double *)args[0].items)[i];
    return true;
}

static bool shows(const char *code, const char *expected) {
    const char *shown;
    return julu_evaluate(session, code, &shown) == JULU_OK && strcmp(shown, expected) == 0;
}

static void *cancel(void *target) {
    CHECK(julu_cancel(target) == JULU_OK);
    return NULL;
}

static void check_evaluation(void) {
    CHECK(shows("print(\"é\"); depth(n) = n == 0 ? 0 : 1 + depth(n - 1); depth(50_000)", "50000"));
    CHECK(strcmp(written, "é") == 0);
    CHECK(shows("eval(Meta.parse(\"(\"^1000 * \"1\" * \")\"^1000)), match(r\"b+\", \"abb\").match", "(1, \"bb\")"));
    CHECK(shows("using Plots; plot(sin)", "") && strcmp(artifact_type, "application/vnd.plotly+json") == 0);

    const char *shown;
    JuluError error;
    CHECK(julu_evaluate(session, "1\nsqrt(-1)", &shown) == JULU_EXCEPTION && julu_last_error(session, &error) == JULU_OK);
    CHECK(strcmp(error.type_name, "DomainError") == 0 && error.line == 2 && strstr(error.report, "Stacktrace"));
    CHECK(julu_evaluate(session, "exit()", &shown) == JULU_EXITED);
    CHECK(julu_evaluate(session, "\"\xff\"", &shown) == JULU_INVALID_UTF8);
    CHECK(julu_evaluate(session, NULL, &shown) == JULU_NULL_POINTER && julu_evaluate(NULL, "1", &shown) == JULU_NULL_POINTER);
    CHECK(julu_evaluate(session, "1", NULL) == JULU_NULL_POINTER);

    pthread_t other;
    CHECK(julu_begin(session, "while true end") == JULU_OK && julu_resume(session, 0.001, &shown) == JULU_PAUSED);
    CHECK(pthread_create(&other, NULL, cancel, session) == 0 && pthread_join(other, NULL) == 0);
    CHECK(julu_resume(session, 60, &shown) == JULU_CANCELLED);
}

static void check_values(void) {
    CHECK(julu_register(session, "total", total, session) == JULU_OK && julu_reset(session) == JULU_OK);
    CHECK(shows("total([1.5, 2]), try total(1) catch e; e.msg end", "(3.5, \"floats, please\")"));

    JuluValue text = {.kind = JULU_TEXT, .items = "a b", .length = 3}, odd = {.kind = 99}, result;
    CHECK(julu_call(session, "split", &text, 1, &result) == JULU_OK && result.kind == JULU_TEXTS && result.length == 2);
    CHECK(strcmp(((const JuluValue *)result.items)[1].items, "b") == 0);
    CHECK(julu_call(session, "identity", &odd, 1, &result) == JULU_INVALID_VALUE);

    size_t start;
    bool is_complete;
    CHECK(julu_complete(session, "x = \\alpha", &start, &result) == JULU_OK && start == 4 && result.length == 1);
    CHECK(julu_is_complete(session, "if true", &is_complete) == JULU_OK && !is_complete);
    CHECK(julu_seed(session, 1) == JULU_OK && shows("rand()", "0.07336635446929285"));
}

static size_t heap_after_sessions(int count) {
    for (int i = 0; i < count; i++) {
        CHECK(julu_new(&(JuluConfig){0}, &session) == JULU_OK && shows("f(x) = 2x; f(2)", "4"));
        julu_free(session);
    }
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* From now on, asking for executable memory kills the process. */
static void forbid_executable_memory(void) {
#ifdef __x86_64__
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
    CHECK(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0);
#endif
}

static void *check_all(void *unused) {
    JuluConfig config = {written, write_output, take_artifact, "application/vnd.plotly+json", 0, 0, 0};
    CHECK(julu_abi_version() == JULU_ABI_VERSION && julu_new(&config, &session) == JULU_OK);
    check_evaluation();
    check_values();
    julu_free(session);
    size_t before = heap_after_sessions(20);
    CHECK(heap_after_sessions(1000) < before + 64 * 1024);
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
