#include "app/cli/command_line.h"

#include <unistd.h>

#include <iostream>

int main(int argc, char** argv) {
    puzzlebench::cli::Console console(std::cout, std::cerr, isatty(STDERR_FILENO) == 1);
    return puzzlebench::cli::run({argv + 1, argv + argc}, console);
}
