/* JuluValue, to and from Kotlin's Wire. Each function does nothing while a Java exception is pending. */

#ifndef WIRE_H
#define WIRE_H

#include <jni.h>

#include "julu.h"

#define IS_THROWING(env) ((*(env))->ExceptionCheck(env))

bool wire_load(JNIEnv *env);
bool wire_is_error(JNIEnv *env, jobject wire);

jbyteArray bytes_to_java(JNIEnv *env, const void *bytes, size_t length);
jobject value_to_java(JNIEnv *env, const JuluValue *value);
jobjectArray values_to_java(JNIEnv *env, const JuluValue *values, size_t count);

/* These give copies. The first is for free, and the others for value_free: values_from_java's is a
 * JULU_TEXTS. */
char *bytes_from_java(JNIEnv *env, jbyteArray bytes);
JuluValue value_from_java(JNIEnv *env, jobject wire);
JuluValue values_from_java(JNIEnv *env, jobjectArray wires);
void value_free(JuluValue *value);

#endif
