/* Child processes that never outlive their parent. */
#pragma once

#include "base/bytes.h"
#include "base/clock.h"
#include "base/error.h"

#include <pwd.h>

typedef struct {
    const char *const *argv;   /* ends with NULL; a bare name is looked for on the PATH */
    char **environment;        /* NULL for ours */
    const char *output;        /* a file to append standard output to; NULL for ours */
    const char *errors;        /* the same for standard error */
    const char *folder;        /* NULL for ours */
    const struct passwd *user; /* for root only: who to become */
    int shared_fd;             /* stays open in the child, unless 0 */
    int orphan_signal;         /* sent to it when the thread that started it ends; 0 for SIGKILL */
} ProcessConfig;

typedef struct {
    pid_t pid;  /* 0 unless it is running, or has yet to be waited for */
    int status; /* once it has ended: its exit code, or 128 plus the signal */
} Process;

/* The child has a session of its own, so Ctrl-C reaches only the parent. */
bool process_start(Process *process, const ProcessConfig *config, Error *error);
void process_signal(const Process *process, int signal);

/* Whether it has ended, or does so within `patience`. */
bool process_wait(Process *process, Millis patience);

/* Sends `signal`, and SIGKILL if `patience` runs out. Returns the status. */
int process_stop(Process *process, int signal, Millis patience);

/* Deletes a folder and all that is in it, following no link. */
void remove_tree(const char *path);
