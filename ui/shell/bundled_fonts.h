#pragma once

namespace puzzlebench {

/// Adds the fonts that the archive carries beside the program. A system with no font of its own then uses
/// them.
void addBundledFonts();

} // namespace puzzlebench
