/* The C half of Native.kt. */

#include <stdlib.h>
#include <string.h>

#include "wire.h"

#define SESSION ((JuluSession *)(intptr_t)session)
#define NATIVE(name, ...) JNIEXPORT JNICALL Java_julu_Native_##name(JNIEnv *env, jobject self, __VA_ARGS__)

/* Callbacks run on the thread of the call that causes them, so its references hold. */
typedef struct Call {
    JNIEnv *env;
    jobject self;
    /* The latest result of a registered function. */
    JuluValue lent;
    /* The call on another session from whose callback this one was made. */
    struct Call *outer;
} Call;

static _Thread_local Call *current;
static jmethodID give_method, write_method, artifact_method, should_cancel_method, call_function_method;

JNIEXPORT jint JNICALL JNI_OnLoad(JavaVM *vm, void *reserved) {
    JNIEnv *env;
    jclass native;
    bool is_loaded = julu_abi_version() == JULU_ABI_VERSION &&
                     (*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_1_6) == JNI_OK && wire_load(env) &&
                     (native = (*env)->FindClass(env, "julu/Native")) &&
                     (give_method = (*env)->GetMethodID(env, native, "give", "(Ljulu/Wire;)V")) &&
                     (write_method = (*env)->GetMethodID(env, native, "write", "(Z[B)V")) &&
                     (artifact_method = (*env)->GetMethodID(env, native, "artifact", "([B[B)V")) &&
                     (should_cancel_method = (*env)->GetMethodID(env, native, "shouldCancel", "()Z")) &&
                     (call_function_method =
                          (*env)->GetMethodID(env, native, "callFunction", "(I[Ljulu/Wire;)Ljulu/Wire;"));
    return is_loaded ? JNI_VERSION_1_6 : JNI_ERR;
}

static void write_output(void *context, int32_t stream, const uint8_t *bytes, size_t length) {
    JNIEnv *env = current->env;
    jbyteArray text = bytes_to_java(env, bytes, length);
    if (text) (*env)->CallVoidMethod(env, current->self, write_method, stream == JULU_STDERR, text);
    (*env)->DeleteLocalRef(env, text);
}

static void take_artifact(void *context, const char *mime, const uint8_t *bytes, size_t length) {
    JNIEnv *env = current->env;
    jbyteArray type = bytes_to_java(env, mime, strlen(mime)), data = bytes_to_java(env, bytes, length);
    if (data) (*env)->CallVoidMethod(env, current->self, artifact_method, type, data);
    (*env)->DeleteLocalRef(env, type);
    (*env)->DeleteLocalRef(env, data);
}

static bool should_cancel(void *context) {
    JNIEnv *env = current->env;
    return IS_THROWING(env) || (*env)->CallBooleanMethod(env, current->self, should_cancel_method) ||
           IS_THROWING(env);
}

static bool call_function(void *number, const JuluValue *args, size_t count, JuluValue *result) {
    JNIEnv *env = current->env;
    jobjectArray wires = values_to_java(env, args, count);
    if (!wires) return false;
    jobject wire =
        (*env)->CallObjectMethod(env, current->self, call_function_method, (jint)(intptr_t)number, wires);
    value_free(&current->lent);
    *result = current->lent = value_from_java(env, wire);
    bool is_done = !wire_is_error(env, wire);
    (*env)->DeleteLocalRef(env, wires);
    (*env)->DeleteLocalRef(env, wire);
    return is_done;
}

static void give(const JuluValue *value) {
    JNIEnv *env = current->env;
    jobject wire = value_to_java(env, value);
    if (wire) (*env)->CallVoidMethod(env, current->self, give_method, wire);
    (*env)->DeleteLocalRef(env, wire);
}

static void give_number(int64_t number) {
    give(&(JuluValue){.kind = JULU_INT, .integer = number});
}

static void give_text(const char *text) {
    give(&(JuluValue){.kind = JULU_TEXT, .items = text, .length = strlen(text)});
}

static void give_error(const JuluError *error) {
    give_text(error->file);
    give_number(error->line);
    give_number(error->column);
    give_number((int64_t)error->frame_count);
    for (size_t i = 0; i < error->frame_count; i++) {
        give_text(error->frames[i].function);
        give_text(error->frames[i].file);
        give_number(error->frames[i].line);
        give_number(error->frames[i].is_inlined);
    }
    give_text(error->type_name);
    give_text(error->message);
    give_text(error->report);
}

/* `text` is the copy of an argument, which LEAVE frees. */
#define ENTER(bytes)                                                                                         \
    Call call = {.env = env, .self = self, .outer = current};                                                \
    char *text = (bytes) ? bytes_from_java(env, bytes) : NULL;                                               \
    current = &call
#define LEAVE(status) return leave(SESSION, status, text)

static jint leave(JuluSession *session, JuluStatus status, char *text) {
    JuluError error;
    int32_t exit_status;
    if (status == JULU_STATUS_EXCEPTION && julu_last_error(session, &error) == JULU_STATUS_OK)
        give_error(&error);
    if (status == JULU_STATUS_EXITED && julu_exit_status(session, &exit_status) == JULU_STATUS_OK)
        give_number(exit_status);
    free(text);
    value_free(&current->lent);
    current = current->outer;
    return (jint)status;
}

jint NATIVE(create, jbyteArray artifact_types, jdouble seconds, jlong memory, jlong output) {
    ENTER(artifact_types);
    JuluConfig config = {NULL, write_output, take_artifact,  should_cancel,
                         text, seconds,      (size_t)memory, (size_t)output};
    JuluSession *session = NULL;
    JuluStatus status = julu_new(&config, &session);
    give_number((intptr_t)session);
    LEAVE(status);
}

void NATIVE(free, jlong session) {
    julu_free(SESSION);
}

void NATIVE(cancel, jlong session) {
    julu_cancel(SESSION);
}

jint NATIVE(evaluate, jlong session, jbyteArray code) {
    ENTER(code);
    const char *shown;
    JuluStatus status = julu_evaluate(SESSION, text, &shown);
    if (status == JULU_STATUS_OK) give_text(shown);
    LEAVE(status);
}

jint NATIVE(runScript, jlong session, jbyteArray code, jbyteArray name) {
    ENTER(code);
    char *file = bytes_from_java(env, name);
    JuluStatus status = julu_run_script(SESSION, text, file);
    free(file);
    LEAVE(status);
}

jint NATIVE(runCompiled, jlong session, jbyteArray program) {
    size_t length = (size_t)(*env)->GetArrayLength(env, program);
    ENTER(program);
    LEAVE(julu_run_compiled(SESSION, (const uint8_t *)text, length));
}

jint NATIVE(begin, jlong session, jbyteArray code) {
    ENTER(code);
    LEAVE(julu_begin(SESSION, text));
}

jint NATIVE(resume, jlong session, jdouble seconds) {
    ENTER(NULL);
    const char *shown;
    JuluStatus status = julu_resume(SESSION, seconds, &shown);
    if (status == JULU_STATUS_OK) give_text(shown);
    LEAVE(status);
}

jint NATIVE(call, jlong session, jbyteArray name, jobjectArray wires) {
    ENTER(name);
    JuluValue args = values_from_java(env, wires), result;
    JuluStatus status =
        IS_THROWING(env) ? JULU_STATUS_CANCELLED : julu_call(SESSION, text, args.items, args.length, &result);
    if (status == JULU_STATUS_OK) give(&result);
    value_free(&args);
    LEAVE(status);
}

jint NATIVE(register, jlong session, jbyteArray name, jint number) {
    ENTER(name);
    LEAVE(julu_register(SESSION, text, call_function, (void *)(intptr_t)number));
}

jint NATIVE(complete, jlong session, jbyteArray typed) {
    ENTER(typed);
    size_t start;
    JuluValue candidates;
    JuluStatus status = julu_complete(SESSION, text, &start, &candidates);
    if (status == JULU_STATUS_OK) {
        give_number((int64_t)start);
        give(&candidates);
    }
    LEAVE(status);
}

jint NATIVE(isComplete, jlong session, jbyteArray code) {
    ENTER(code);
    bool is_complete = false;
    JuluStatus status = julu_is_complete(SESSION, text, &is_complete);
    give_number(is_complete);
    LEAVE(status);
}

jint NATIVE(seed, jlong session, jlong seed) {
    ENTER(NULL);
    LEAVE(julu_seed(SESSION, seed));
}

jint NATIVE(reset, jlong session) {
    ENTER(NULL);
    LEAVE(julu_reset(SESSION));
}
