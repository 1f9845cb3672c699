#include "app/cli/commands.h"
#include "app/cli/exit_status.h"
#include "solvers/judge/package.h"

namespace puzzlebench::cli {

judge::Limits judgeLimits(const Options& options) {
    judge::Limits limits = judge::defaultLimits(*options.kind);
    limits.seconds = options.programSeconds.value_or(limits.seconds);
    limits.bytes = options.programMegabytes ? *options.programMegabytes << 20 : limits.bytes;
    return limits;
}

std::vector<judge::Test> judgeTests(const Options& options) {
    const std::optional<BigInt>& limit = options.request.limit;
    if (limit && *limit > judge::mostSecretTests)
        throw UsageError(
            Tr::tr("--limit is past the limit of %1 secret tests").arg(grouped(judge::mostSecretTests)));
    RunControl control;
    return judge::makeTests(*options.kind, options.request.seed.value_or(judge::defaultSeed), control,
                            limit ? std::optional(static_cast<int>(toInt64(*limit))) : std::nullopt);
}

int testsCommand(const Options& options, Console& /*console*/) {
    judge::requireEmptyFolder(options.folder);
    judge::writePackage(*options.kind, judgeTests(options), judgeLimits(options), options.folder);
    return Answered;
}

} // namespace puzzlebench::cli
