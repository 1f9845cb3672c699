#pragma once

#include <QString>

namespace puzzlebench {

/// What a tab's table was read from. Both are empty where there is no table.
struct TableOrigin {
    QString path;
    QString pasted;

    bool operator==(const TableOrigin&) const = default;
};

} // namespace puzzlebench
