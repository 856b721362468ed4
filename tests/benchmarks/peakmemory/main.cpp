// peak-memory PROGRAM [ARGUMENT...]
// Runs a program, and prints the most MiB that it had resident as a last line of its errors. Linux counts what a
// process had before its exec, so this must be a small program of its own.
#include <cstdio>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char* argv[])
{
    pid_t child = 0;
    int status = 1;
    rusage usage{};
    if (argc < 2 || posix_spawn(&child, argv[1], nullptr, nullptr, &argv[1], environ) != 0)
        return 1;
    wait4(child, &status, 0, &usage);
    std::fprintf(stderr, "\n%f\n", static_cast<double>(usage.ru_maxrss) / 1024);
    return status == 0 ? 0 : 1;
}
