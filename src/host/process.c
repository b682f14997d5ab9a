#include "host/process.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <grp.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    POLL_EVERY = 10,
    CANNOT_RUN = 127,
    KILLED_BY = 128,
};

static bool redirect(int fd, const char *path, int flags)
{
    if (!path)
        return true;
    int opened = open(path, flags | O_CLOEXEC, 0600);
    return opened >= 0 && dup2(opened, fd) == fd;
}

static bool become(const struct passwd *user)
{
    return !user ||
           (setgroups(0, NULL) == 0 && setgid(user->pw_gid) == 0 && setuid(user->pw_uid) == 0);
}

/* Between fork and exec, so it may not allocate or lock. */
static bool prepare_child(const ProcessConfig *config, pid_t parent)
{
    const int append = O_WRONLY | O_CREAT | O_APPEND;
    sigset_t none;
    sigemptyset(&none);
    return setsid() >= 0 && sigprocmask(SIG_SETMASK, &none, NULL) == 0 &&
           signal(SIGPIPE, SIG_DFL) != SIG_ERR && redirect(STDIN_FILENO, "/dev/null", O_RDONLY) &&
           redirect(STDOUT_FILENO, config->output, append) &&
           redirect(STDERR_FILENO, config->errors, append) &&
           (!config->folder || chdir(config->folder) == 0) &&
           (!config->shared_fd || fcntl(config->shared_fd, F_SETFD, 0) == 0) &&
           become(config->user) && /* before prctl, whose signal a change of user clears */
           prctl(PR_SET_PDEATHSIG, config->orphan_signal ? config->orphan_signal : SIGKILL) == 0 &&
           getppid() == parent;
}

bool process_start(Process *process, const ProcessConfig *config, Error *error)
{
    g_autofree char *program = g_find_program_in_path(config->argv[0]);
    if (!program)
        return fail(error, ERROR_NOT_FOUND, "Cannot find the program %s.", config->argv[0]);
    pid_t parent = getpid();
    pid_t pid = fork();
    if (pid < 0)
        return fail(error, ERROR_UNAVAILABLE, "Cannot start %s: %s.", program, g_strerror(errno));
    if (pid == 0) {
        if (prepare_child(config, parent))
            execve(program, (char **)config->argv,
                   config->environment ? config->environment : environ);
        _exit(CANNOT_RUN);
    }
    *process = (Process){.pid = pid};
    return true;
}

void process_signal(const Process *process, int signal)
{
    if (process->pid > 0)
        kill(process->pid, signal);
}

bool process_wait(Process *process, Millis patience)
{
    Millis give_up = clock_steady() + patience;
    while (process->pid > 0) {
        int status = 0;
        if (waitpid(process->pid, &status, WNOHANG) == process->pid)
            *process = (Process){.status = WIFEXITED(status) ? WEXITSTATUS(status)
                                                             : KILLED_BY + WTERMSIG(status)};
        else if (clock_steady() >= give_up)
            return false;
        else
            clock_sleep(POLL_EVERY);
    }
    return true;
}

int process_stop(Process *process, int signal, Millis patience)
{
    process_signal(process, signal);
    while (!process_wait(process, patience))
        process_signal(process, SIGKILL);
    return process->status;
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int kind G_GNUC_UNUSED, struct FTW *position G_GNUC_UNUSED)
{
    (void)remove(path);
    return 0;
}

void remove_tree(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
