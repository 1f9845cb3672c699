#include "app/cli/command_line.h"

#include "app/cli/exit_status.h"
#include "app/cli/options.h"
#include "solvers/core/base/text.h"

namespace puzzlebench::cli {

int run(std::vector<std::string> arguments, Console& console) {
    const auto end = [&](const Error& error) {
        console.tell(error.message());
        return statusFor(error);
    };
    try {
        const Options options = parseOptions(std::move(arguments));
        console.print(options.notice);
        const int status = options.run ? options.run(options, console) : Answered;
        console.flush();
        return status;
    } catch (const Error& error) {
        return end(error);
    } catch (const std::bad_alloc&) {
        return end(MemoryLimit(Tr::tr("stopped at the limit of the machine's memory")));
    }
}

} // namespace puzzlebench::cli
