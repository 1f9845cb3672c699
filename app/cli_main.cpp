#include "app/cli/command_line.h"
#include "app/cli/exit_status.h"
#include "solvers/core/base/platform.h"

#include <iostream>

int main(int argc, char** argv) {
    using namespace puzzlebench;
    platform::prepareForMemoryLimits(cli::OutOfBudget);
    platform::prepareStandardStreams();
    cli::Console console(platform::writeOutput, std::cerr,
                         {platform::outputIsTerminal(), platform::errorIsTerminal()});
    return cli::run({argv + 1, argv + argc}, console);
}
