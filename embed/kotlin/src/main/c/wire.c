#include "wire.h"

#include <stdlib.h>

static jclass wire_class;
static jmethodID new_wire;
static jfieldID kind_field, integer_field, real_field, items_field, is_error_field;

bool wire_load(JNIEnv *env) {
    jclass found = (*env)->FindClass(env, "julu/Wire");
    return found && (wire_class = (*env)->NewGlobalRef(env, found)) &&
           (new_wire = (*env)->GetMethodID(env, found, "<init>", "(IJDLjava/lang/Object;)V")) &&
           (kind_field = (*env)->GetFieldID(env, found, "kind", "I")) &&
           (integer_field = (*env)->GetFieldID(env, found, "integer", "J")) &&
           (real_field = (*env)->GetFieldID(env, found, "real", "D")) &&
           (items_field = (*env)->GetFieldID(env, found, "items", "Ljava/lang/Object;")) &&
           (is_error_field = (*env)->GetFieldID(env, found, "isError", "Z"));
}

bool wire_is_error(JNIEnv *env, jobject wire) {
    return IS_THROWING(env) || (*env)->GetBooleanField(env, wire, is_error_field);
}

static void throw_out_of_memory(JNIEnv *env) {
    jclass error = (*env)->FindClass(env, "java/lang/OutOfMemoryError");
    if (error) (*env)->ThrowNew(env, error, "a value is too large to pass between Kotlin and Julia");
}

static bool can_make_array(JNIEnv *env, size_t length) {
    if (!IS_THROWING(env) && length > INT32_MAX) throw_out_of_memory(env);
    return !IS_THROWING(env);
}

jbyteArray bytes_to_java(JNIEnv *env, const void *bytes, size_t length) {
    jbyteArray array = can_make_array(env, length) ? (*env)->NewByteArray(env, (jsize)length) : NULL;
    if (array) (*env)->SetByteArrayRegion(env, array, 0, (jsize)length, bytes);
    return array;
}

jobjectArray values_to_java(JNIEnv *env, const JuluValue *values, size_t count) {
    jobjectArray array =
        can_make_array(env, count) ? (*env)->NewObjectArray(env, (jsize)count, wire_class, NULL) : NULL;
    for (size_t i = 0; array && i < count; i++) {
        jobject wire = value_to_java(env, &values[i]);
        if (!wire) return NULL;
        (*env)->SetObjectArrayElement(env, array, (jsize)i, wire);
        (*env)->DeleteLocalRef(env, wire);
    }
    return array;
}

jobject value_to_java(JNIEnv *env, const JuluValue *value) {
    if (!can_make_array(env, value->length)) return NULL;
    jsize length = (jsize)value->length;
    jobject items = NULL;
    if (value->kind == JULU_TEXT) items = bytes_to_java(env, value->items, value->length);
    if (value->kind == JULU_TEXTS) items = values_to_java(env, value->items, value->length);
    if (value->kind == JULU_INTS && (items = (*env)->NewLongArray(env, length)))
        (*env)->SetLongArrayRegion(env, items, 0, length, value->items);
    if (value->kind == JULU_FLOATS && (items = (*env)->NewDoubleArray(env, length)))
        (*env)->SetDoubleArrayRegion(env, items, 0, length, value->items);
    if (IS_THROWING(env)) return NULL;
    jobject wire =
        (*env)->NewObject(env, wire_class, new_wire, value->kind, (jlong)value->integer, value->real, items);
    (*env)->DeleteLocalRef(env, items);
    return IS_THROWING(env) ? NULL : wire;
}

/* Zeroed room for the items of an array. */
static void *room_for(JNIEnv *env, jarray array, size_t item_size, size_t *length) {
    if (IS_THROWING(env)) return NULL;
    size_t count = (size_t)(*env)->GetArrayLength(env, array);
    void *room = calloc(count + 1, item_size);
    if (room)
        *length = count;
    else
        throw_out_of_memory(env);
    return room;
}

static char *copy_bytes(JNIEnv *env, jbyteArray bytes, size_t *length) {
    char *copy = room_for(env, bytes, 1, length);
    if (copy) (*env)->GetByteArrayRegion(env, bytes, 0, (jsize)*length, (jbyte *)copy);
    return copy;
}

char *bytes_from_java(JNIEnv *env, jbyteArray bytes) {
    size_t length;
    return copy_bytes(env, bytes, &length);
}

JuluValue values_from_java(JNIEnv *env, jobjectArray wires) {
    JuluValue list = {.kind = JULU_TEXTS};
    JuluValue *values = room_for(env, wires, sizeof *values, &list.length);
    for (size_t i = 0; i < list.length && !IS_THROWING(env); i++) {
        jobject wire = (*env)->GetObjectArrayElement(env, wires, (jsize)i);
        values[i] = value_from_java(env, wire);
        (*env)->DeleteLocalRef(env, wire);
    }
    list.items = values;
    return list;
}

JuluValue value_from_java(JNIEnv *env, jobject wire) {
    if (IS_THROWING(env)) return (JuluValue){.kind = JULU_NOTHING};
    JuluValue value = {
        .kind = (*env)->GetIntField(env, wire, kind_field),
        .integer = (*env)->GetLongField(env, wire, integer_field),
        .real = (*env)->GetDoubleField(env, wire, real_field),
    };
    jobject items = (*env)->GetObjectField(env, wire, items_field);
    void *copy = NULL;
    if (value.kind == JULU_TEXT) copy = copy_bytes(env, items, &value.length);
    if (value.kind == JULU_INTS && (copy = room_for(env, items, sizeof(jlong), &value.length)))
        (*env)->GetLongArrayRegion(env, items, 0, (jsize)value.length, copy);
    if (value.kind == JULU_FLOATS && (copy = room_for(env, items, sizeof(jdouble), &value.length)))
        (*env)->GetDoubleArrayRegion(env, items, 0, (jsize)value.length, copy);
    value.items = copy;
    if (value.kind == JULU_TEXTS) value = values_from_java(env, items);
    (*env)->DeleteLocalRef(env, items);
    return value;
}

void value_free(JuluValue *value) {
    for (size_t i = 0; value->kind == JULU_TEXTS && i < value->length; i++)
        value_free((JuluValue *)value->items + i);
    free((void *)value->items);
    *value = (JuluValue){.kind = JULU_NOTHING};
}
