/* Runs a Julia file, as the julu command does with --sandbox. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "julu.h"

static void write_output(void *context, int32_t stream, const uint8_t *bytes, size_t length) {
    (void)context;
    FILE *file = stream == JULU_STDERR ? stderr : stdout;
    fwrite(bytes, 1, length, file);
    fflush(file);
}

/* NULL, after saying why, if it cannot be read as one C string. */
static char *read_text(const char *path) {
    char *text = NULL;
    size_t capacity = 0;
    FILE *file = fopen(path, "rb");
    ssize_t length = file ? getdelim(&text, &capacity, 0, file) : -1;
    bool is_read = file && !ferror(file), has_zero = length > 0 && text[length - 1] == 0;
    if (!is_read) perror(path);
    if (has_zero) fprintf(stderr, "%s: it has a zero byte, so it is not UTF-8 text\n", path);
    char *copy = is_read && !has_zero ? strdup(length > 0 ? text : "") : NULL;
    if (file) fclose(file);
    free(text);
    return copy;
}

static int run(JuluSession *session, const char *code, const char *name) {
    JuluError error;
    int32_t exit_status = 1;
    JuluStatus status = julu_run_script(session, code, name);
    if (status == JULU_STATUS_OK) return 0;
    if (status == JULU_STATUS_EXITED) {
        julu_exit_status(session, &exit_status);
    } else if (status == JULU_STATUS_EXCEPTION && julu_last_error(session, &error) == JULU_STATUS_OK) {
        fprintf(stderr, "ERROR: %s\n", error.report);
    } else {
        fprintf(stderr, "%s: %s\n", name,
                status == JULU_STATUS_INVALID_UTF8 ? "it is not UTF-8" : "Julu failed");
    }
    return exit_status;
}

int main(int count, char **args) {
    if (count != 2) {
        fputs("usage: run_file FILE.jl\n", stderr);
        return 2;
    }
    char *code = read_text(args[1]);
    if (!code) return 1;
    JuluSession *session = NULL;
    julu_new(&(JuluConfig){.write = write_output}, &session);
    int status = run(session, code, args[1]);
    julu_free(session);
    free(code);
    return status;
}
