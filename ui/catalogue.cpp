#include "ui/catalogue.h"

#include "catalogue_entries.h"

#include <algorithm>

namespace puzzlebench {

const std::vector<const View*>& views() {
    static const std::vector<const View*> all{CATALOGUE_ENTRIES};
    return all;
}

const View& viewOf(const Kind& kind) {
    return **std::ranges::find(views(), &kind, &View::kind);
}

} // namespace puzzlebench
