#include "solvers/catalogue.h"

#include "catalogue_entries.h"

namespace puzzlebench {

const Catalogue& catalogue() {
    static const Catalogue kinds{CATALOGUE_ENTRIES};
    return kinds;
}

} // namespace puzzlebench
