#include "solvers/core/model/format.h"

#include "solvers/core/base/text.h"

namespace puzzlebench {
namespace {

QString settingsFor(const QString& field, const std::vector<Option>& options) {
    QStringList settings;
    for (const Option& option : options)
        settings.append(QString("--set %1=%2").arg(field, option.value.toVariant().toString()));
    return settings.join(Tr::tr(" or "));
}

} // namespace

Ambiguity::Ambiguity(const QString& doubt, qint64 line, const QString& field, std::vector<Option> options)
    : InputError(Tr::tr("%1; add %2").arg(doubt, settingsFor(field, options)), line, field),
      doubt_(doubt),
      options_(std::move(options)) {}

} // namespace puzzlebench
